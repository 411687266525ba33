package edu.ds.lab4;

public record Position(int row, int col) {
    public Position step(int dr, int dc) {
        return new Position(row + dr, col + dc);
    }
}
