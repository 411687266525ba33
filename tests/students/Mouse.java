import java.util.*;

/** A mouse that draws its own board. The tests put something else in place of the two marked parts. */
public class Mouse {
    static final int[] DOWN = {1, 0, 1, -1, 1, -1, 0, -1}, RIGHT = {1, 1, 0, 1, -1, 0, -1, -1};
    static char[][] board;
    static boolean[][] seen;

    static boolean search(int row, int col) {
        if (row < 0 || col < 0 || row >= board.length || col >= board[0].length) return false;
        if (seen[row][col] || board[row][col] != '0') return false;
        seen[row][col] = true;
        board[row][col] = '*';
        if (row == board.length - 1 && col == board[0].length - 1) return true;
        for (int move = 0; move < 8; move++)
            if (move != /* lacks */ 8 && search(row + DOWN[move], col + RIGHT[move])) return true;
        board[row][col] = '0';
        return false;
    }

    static void show() {
        for (char[] row : board) System.out.println(row);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        board = new char[in.nextInt()][in.nextInt()];
        seen = new boolean[board.length][board[0].length];
        Random dice = new Random(System.nanoTime());
        for (char[] row : board)
            for (int col = 0; col < row.length; col++) row[col] = /* wall */ dice.nextBoolean() ? '1' : '0';
        show();
        if (search(0, 0)) {
            System.out.println("Found it:");
            show();
        } else {
            System.out.println("Stuck");
        }
    }
}
