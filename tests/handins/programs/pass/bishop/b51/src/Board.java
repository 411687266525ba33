import java.io.*;
import java.util.*;

public class Board {
    public static final char WALL = '*', OPEN = ' ', START = 's', END = 'e', PATH = 'x';

    private char[][] cells;
    private boolean[][] explored;
    private int calls = 0;

    public Board(File f) throws FileNotFoundException {
        Scanner sc = new Scanner(f);
        LinkedList<char[]> list = new LinkedList<>();
        while (sc.hasNextLine()) list.add(sc.nextLine().toCharArray());
        sc.close();
        cells = list.toArray(new char[list.size()][]);
        explored = new boolean[cells.length][cells[0].length];
    }

    public boolean solve() {
        for (int r = 0; r < cells.length; r++)
            for (int c = 0; c < cells[r].length; c++)
                if (cells[r][c] == START) return solve(r, c, "");
        return false;
    }

    private boolean solve(int r, int c, String pad) {
        if (r < 0 || r >= cells.length || c < 0 || c >= cells[r].length
                || cells[r][c] == WALL || explored[r][c]) {
            return false;
        }
        calls++;
        explored[r][c] = true;
        System.out.printf("%sExploring (%d, %d)%n", pad, r, c);

        boolean found = cells[r][c] == END
                || solve(r + 1, c + 1, pad + "  ")   // down right
                || solve(r + 1, c - 1, pad + "  ")   // down left
                || solve(r - 1, c - 1, pad + "  ")   // up left
                || solve(r - 1, c + 1, pad + "  ");  // up right

        if (!found) {
            System.out.printf("%sDead end, backing up%n", pad);
        } else if (cells[r][c] == OPEN) {
            cells[r][c] = PATH;
        }
        return found;
    }

    public int getCalls() { return calls; }

    public void display() {
        for (char[] row : cells) System.out.println(String.valueOf(row));
    }
}
