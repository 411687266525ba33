package bishop;

/** A square on the board. */
public record Position(int row, int col) {
    public Position plus(int dRow, int dCol) {
        return new Position(row + dRow, col + dCol);
    }

    @Override
    public String toString() {
        return "(" + row + ", " + col + ")";
    }
}
