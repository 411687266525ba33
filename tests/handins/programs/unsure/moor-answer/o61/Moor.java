import java.util.Random;

public class Moor {
    private final boolean[][] land;

    Moor(boolean[][] land) { this.land = land; }

    boolean searchPath(int row, int col) {
        if (row < 0 || row >= land.length || !land[row][col]) return false;
        if (col == land[0].length - 1) return true;
        return searchPath(row - 1, col + 1) || searchPath(row, col + 1) || searchPath(row + 1, col + 1);
    }

    void report(String title) {
        System.out.println(title);
        for (boolean[] row : land) {
            for (boolean b : row) System.out.print(b ? 'L' : 'W');
            System.out.println();
        }
        boolean found = false;
        for (int r = 0; r < land.length && !found; r++) found = searchPath(r, 0);
        System.out.println(found ? "A traversal exists." : "No traversal exists.");
        System.out.println();
    }

    public static void main(String[] args) {
        // the one I worked out on paper
        new Moor(new boolean[][] {
            {true, false, false, true},
            {false, true, true, false},
            {true, false, false, false}}).report("Worked example");

        Random rnd = new Random();
        boolean[][] cells = new boolean[7][10];
        for (boolean[] row : cells)
            for (int c = 0; c < row.length; c++) row[c] = rnd.nextBoolean();
        new Moor(cells).report("Random moor");
    }
}
