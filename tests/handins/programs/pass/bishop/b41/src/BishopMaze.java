import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.Scanner;

/**
 * Assignment 4 - Bishop in a maze
 */
public class BishopMaze {
	private static char[][] maze;
	private static boolean[][] visited;

	public static void main(String[] args) throws FileNotFoundException {
		if (args.length != 1) {
			System.out.println("Usage: java BishopMaze <maze file>");
			return;
		}
		Scanner in = new Scanner(new File(args[0]));
		ArrayList<String> lines = new ArrayList<>();
		while (in.hasNextLine()) {
			String line = in.nextLine();
			if (line.length() > 0)
				lines.add(line);
		}
		in.close();

		maze = new char[lines.size()][];
		visited = new boolean[lines.size()][lines.get(0).length()];
		int startRow = 0, startCol = 0;
		for (int i = 0; i < maze.length; i++) {
			maze[i] = lines.get(i).toCharArray();
			if (lines.get(i).contains("s")) {
				startRow = i;
				startCol = lines.get(i).indexOf('s');
			}
		}

		if (solve(startRow, startCol, "")) {
			System.out.println();
			System.out.println("Solution found!");
			for (char[] row : maze)
				System.out.println(new String(row));
		} else {
			System.out.println();
			System.out.println("This maze has no solution.");
		}
	}

	/** Returns true if the exit can be reached from row, col. */
	private static boolean solve(int row, int col, String indent) {
		if (row < 0 || row >= maze.length || col < 0 || col >= maze[row].length)
			return false;
		if (maze[row][col] == '*' || visited[row][col])
			return false;

		System.out.println(indent + "Trying row " + row + ", column " + col);
		if (maze[row][col] == 'e')
			return true;
		visited[row][col] = true;

		String next = indent + "  ";
		if (solve(row - 1, col + 1, next) || solve(row + 1, col + 1, next)
				|| solve(row + 1, col - 1, next) || solve(row - 1, col - 1, next)) {
			if (maze[row][col] != 's')
				maze[row][col] = 'o';
			return true;
		}
		return false;
	}
}
