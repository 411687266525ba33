import java.util.Random;

public class CrossTheMoor {
    static int ROWS, COLS;
    static boolean[][] moor;
    static int[] path;

    static boolean searchPath(int row, int col) {
        path[col] = row;
        if (col == COLS - 1)
            return true;
        for (int r = Math.max(0, row - 1); r <= Math.min(ROWS - 1, row + 1); r++) {
            if (moor[r][col + 1] && searchPath(r, col + 1))
                return true;
        }
        return false;
    }

    public static void main(String[] args) {
        ROWS = 6;
        COLS = 10;
        moor = new boolean[ROWS][COLS];
        path = new int[COLS];
        Random dice = new Random();
        System.out.println("Land = @   Water = ~");
        for (int r = 0; r < ROWS; r++) {
            for (int c = 0; c < COLS; c++) {
                moor[r][c] = dice.nextFloat() < 0.6f;
                System.out.print(moor[r][c] ? "@ " : "~ ");
            }
            System.out.println();
        }

        boolean success = false;
        for (int r = 0; r < ROWS; r++) {
            if (moor[r][0]) {
                success = searchPath(r, 0);
                break;
            }
        }

        if (success) {
            System.out.println("The hiker gets across.");
            System.out.print("Rows visited:");
            for (int r : path) System.out.print(" " + (r + 1));
            System.out.println();
        } else {
            System.out.println("The hiker does not get across.");
        }
    }
}
