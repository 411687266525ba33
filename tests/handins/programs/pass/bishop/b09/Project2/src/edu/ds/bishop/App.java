package edu.ds.bishop;

import java.nio.file.*;

public class App {
	static Board board;
	static boolean[][] visited;
	static int calls = 0;

	/** Tries one square and reports what happened there. */
	static boolean attempt(int r, int c, int depth) {
		calls++;
		String head = "  ".repeat(depth) + "Trying <" + r + "," + c + ">";
		String problem = !board.contains(r, c) ? "off the board"
				: board.cells[r][c] == '*' ? "wall" : visited[r][c] ? "already been here" : null;
		if (problem != null) {
			System.out.println(head + " ... " + problem);
			return false;
		}
		if (board.cells[r][c] == 'e') {
			System.out.println(head + " ... EXIT!");
			return true;
		}
		System.out.println(head + " ... ok");
		visited[r][c] = true;
		for (int k = 0; k < 4; k++)
			if (attempt(r + (k < 2 ? -1 : 1), c + (k % 2 == 0 ? 1 : -1), depth + 1)) {
				if (depth != 0) board.cells[r][c] = 'X';
				return true;
			}
		return false;
	}

	public static void main(String[] args) throws Exception {
		board = new Board(Files.readAllLines(Paths.get(args[0])));
		visited = new boolean[board.cells.length][board.cells[0].length];
		System.out.println("===== Project 2: Bishop Maze =====");
		System.out.println("Input:");
		board.show();
		System.out.println("\nTrace:");
		int[] s = board.locate('s');
		if (attempt(s[0], s[1], 0)) {
			System.out.println("\nOutput:");
			board.show();
			System.out.println("Key: * wall, X path, s start, e end");
		} else
			System.out.println("\nSorry, there isn't a route from s to e.");
		System.out.println("Recursive calls: " + calls);
	}
}
