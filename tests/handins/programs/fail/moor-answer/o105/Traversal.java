import java.util.Random;

public class Traversal {
    static final int ROWS = 8;
    static final int COLS = 8;

    static char[][] makeMoor() {
        Random r = new Random();
        char[][] m = new char[ROWS][COLS];
        for (int i = 0; i < ROWS; i++)
            for (int j = 0; j < COLS; j++)
                m[i][j] = r.nextBoolean() ? 'X' : 'O';
        return m;
    }

    static boolean searchPath(char[][] m, int i, int j) {
        if (i < 0 || i >= ROWS) return false;
        if (j == COLS - 1) return true;
        if (m[i][j] != 'X') return false;
        boolean northEast = searchPath(m, i - 1, j + 1);
        boolean east = searchPath(m, i, j + 1);
        boolean southEast = searchPath(m, i + 1, j + 1);
        return northEast || east || southEast;
    }

    public static void main(String[] args) {
        char[][] moor = makeMoor();
        System.out.println("X = land, O = water");
        for (char[] row : moor) {
            for (char ch : row) System.out.print(ch + " ");
            System.out.println();
        }
        int row = 0;
        while (row < ROWS && !searchPath(moor, row, 0)) row++;
        System.out.println("Traversal possible: " + (row < ROWS));
    }
}
