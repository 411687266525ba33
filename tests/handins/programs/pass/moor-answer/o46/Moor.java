import java.util.Random;

/** A moor made of land and water squares. */
public class Moor {
    private char[][] cells;

    public Moor(int rows, int cols, Random rng) {
        cells = new char[rows][cols];
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                cells[r][c] = rng.nextDouble() < 0.55 ? '#' : '.';
    }

    /** Looks for a traversal and marks it with stars. */
    public boolean solve() {
        for (int r = 0; r < cells.length; r++)
            if (searchPath(r, 0)) return true;
        return false;
    }

    private boolean searchPath(int r, int c) {
        if (r < 0 || r >= cells.length || cells[r][c] == '.') return false;
        boolean ok = c == cells[r].length - 1
                || searchPath(r - 1, c + 1)
                || searchPath(r, c + 1)
                || searchPath(r + 1, c + 1);
        if (ok) cells[r][c] = '*';
        return ok;
    }

    public void print() {
        for (char[] row : cells) System.out.println(row);
    }
}
