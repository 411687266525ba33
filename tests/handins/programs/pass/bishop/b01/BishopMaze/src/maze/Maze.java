package maze;

import java.io.IOException;
import java.nio.file.*;
import java.util.List;

public class Maze {
	private char[][] grid;
	private boolean[][] seen;
	private int startRow, startCol;

	public Maze(String file) throws IOException {
		List<String> lines = Files.readAllLines(Paths.get(file));
		grid = new char[lines.size()][];
		seen = new boolean[lines.size()][];
		for (int r = 0; r < grid.length; r++) {
			grid[r] = lines.get(r).toCharArray();
			seen[r] = new boolean[grid[r].length];
			if (lines.get(r).indexOf('s') >= 0) {
				startRow = r;
				startCol = lines.get(r).indexOf('s');
			}
		}
	}

	public boolean solve() {
		return solve(startRow, startCol, "");
	}

	private boolean solve(int r, int c, String pad) {
		if (r < 0 || r >= grid.length || c < 0 || c >= grid[r].length) return false;
		if (grid[r][c] == '*' || seen[r][c]) return false;
		seen[r][c] = true;
		System.out.println(pad + "Visiting (" + r + ", " + c + ")");
		if (grid[r][c] == 'e') return true;
		pad += "  ";
		if (solve(r - 1, c - 1, pad) || solve(r - 1, c + 1, pad)
				|| solve(r + 1, c - 1, pad) || solve(r + 1, c + 1, pad)) {
			if (grid[r][c] != 's') grid[r][c] = '.';
			return true;
		}
		return false;
	}

	@Override
	public String toString() {
		StringBuilder sb = new StringBuilder();
		for (char[] row : grid) sb.append(row).append('\n');
		return sb.toString();
	}
}
