import java.util.Random;

public class Moor {
    private final boolean[][] land;

    public Moor(int rows, int cols) {
        Random rnd = new Random();
        land = new boolean[rows][cols];
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                land[r][c] = rnd.nextDouble() < 0.55;
    }

    public boolean searchPath(int r, int c) {
        if (r < 0 || r >= land.length || !land[r][c]) return false;
        if (c == land[r].length - 1) return true;
        return searchPath(r - 1, c + 1) || searchPath(r, c + 1) || searchPath(r + 1, c + 1);
    }

    public void print() {
        for (boolean[] row : land) {
            for (boolean b : row) System.out.print(b ? "L " : "W ");
            System.out.println();
        }
    }

    public static void main(String[] args) {
        Moor moor = new Moor(6, 10);
        moor.print();
        for (int r = 0; r < 6; r++) {
            if (moor.searchPath(r, 0)) {
                System.out.println("A traversal exists, starting in row " + r);
                return;
            }
        }
        System.out.println("No traversal exists");
    }
}
