public class Position {
	final int row, col;

	Position(int row, int col) {
		this.row = row;
		this.col = col;
	}

	Position plus(int dr, int dc) {
		return new Position(row + dr, col + dc);
	}

	public String toString() {
		return "Position [row=" + row + ", col=" + col + "]";
	}
}
