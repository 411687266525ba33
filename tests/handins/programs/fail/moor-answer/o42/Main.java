import java.util.Random;

public class Main {
    static char[][] grid;

    public static void main(String[] args) {
        int rows = 8, cols = 12;
        Random rand = new Random();
        grid = new char[rows][cols];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                grid[r][c] = rand.nextInt(100) < 58 ? 'L' : 'W';
                System.out.print(grid[r][c] + " ");
            }
            System.out.println();
        }
        boolean found = false;
        for (int r = 0; r < rows && !found; r++) {
            found = searchPath(r, 0);
        }
        if (found) {
            System.out.println("There is a path across the moor!");
        } else {
            System.out.println("There is no path across the moor.");
        }
    }

    // recursive search
    static boolean searchPath(int r, int c) {
        if (grid[r][c] == 'W') return false;
        if (c == grid[0].length - 1) return true;
        if (r - 1 > 0 && searchPath(r - 1, c + 1)) return true;
        if (searchPath(r, c + 1)) return true;
        if (r + 1 < grid.length && searchPath(r + 1, c + 1)) return true;
        return false;
    }
}
