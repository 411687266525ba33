package edu.ds.bishop;

import java.util.List;

class Board {
	final char[][] cells;

	Board(List<String> lines) {
		cells = new char[lines.size()][];
		for (int i = 0; i < cells.length; i++)
			cells[i] = lines.get(i).toCharArray();
	}

	boolean contains(int r, int c) {
		return r >= 0 && r < cells.length && c >= 0 && c < cells[r].length;
	}

	int[] locate(char what) {
		for (int r = 0; r < cells.length; r++)
			for (int c = 0; c < cells[r].length; c++)
				if (cells[r][c] == what) return new int[] { r, c };
		throw new IllegalArgumentException("maze has no " + what);
	}

	void show() {
		for (char[] row : cells) System.out.println(row);
	}
}
