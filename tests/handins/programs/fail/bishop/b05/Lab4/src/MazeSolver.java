import java.io.*;
import java.util.*;

public class MazeSolver {
	private char[][] board;
	private boolean[][] tried;

	MazeSolver(List<String> rows) {
		board = new char[rows.size()][];
		for (int i = 0; i < board.length; i++) board[i] = rows.get(i).toCharArray();
		tried = new boolean[board.length][board[0].length];
	}

	boolean findPath(Position p, String indent) {
		if (p.row < 0 || p.col < 0 || p.row >= board.length || p.col >= board[0].length) return false;
		if (tried[p.row][p.col] || board[p.row][p.col] == '*') return false;
		tried[p.row][p.col] = true;
		System.out.println(indent + p);
		if (board[p.row][p.col] == 'e') return true;
		Position[] next = { p.plus(1, 1), p.plus(-1, 1), p.plus(1, -1), p.plus(-1, 1) };
		for (Position q : next) {
			if (findPath(q, indent + "  ")) {
				if (board[p.row][p.col] == ' ') board[p.row][p.col] = '+';
				return true;
			}
		}
		return false;
	}

	public static void main(String[] args) throws IOException {
		List<String> rows = new ArrayList<>();
		Position start = null;
		try (BufferedReader br = new BufferedReader(new FileReader(args[0]))) {
			for (String l; (l = br.readLine()) != null; rows.add(l))
				if (l.indexOf('s') != -1) start = new Position(rows.size(), l.indexOf('s'));
		}
		MazeSolver ms = new MazeSolver(rows);
		boolean result = ms.findPath(start, "");
		System.out.println("Solvable: " + result);
		if (result) for (char[] r : ms.board) System.out.println(r);
	}
}
