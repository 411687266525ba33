package hw4;

class Square {
    final int row, col;

    Square(int row, int col) { this.row = row; this.col = col; }

    Square[] diagonals() {
        return new Square[] { new Square(row + 1, col - 1), new Square(row + 1, col + 1),
                              new Square(row - 1, col - 1), new Square(row - 1, col + 1) };
    }

    public boolean equals(Object o) {
        return o instanceof Square && ((Square) o).row == row && ((Square) o).col == col;
    }

    public int hashCode() { return row * 997 + col; }

    public String toString() { return "<" + row + ", " + col + ">"; }
}
