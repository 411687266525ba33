package walk;

import java.nio.file.*;
import java.util.*;

public class Walker {
    private final char[][] cells;
    private final boolean[][] been;
    private int calls;

    Walker(List<String> text) {
        cells = new char[text.size()][];
        for (int i = 0; i < cells.length; i++) cells[i] = text.get(i).toCharArray();
        been = new boolean[cells.length][cells[0].length];
    }

    boolean walk(int r, int c, int n) {
        calls++;
        if (r < 0 || c < 0 || r >= cells.length || c >= cells[r].length) return false;
        System.out.print("  ".repeat(n) + "(" + r + "," + c + ")");
        if (cells[r][c] == '*') { System.out.println(" - wall"); return false; }
        if (been[r][c]) { System.out.println(" - already been here"); return false; }
        if (cells[r][c] == 'e') { System.out.println(" - END!"); return true; }
        System.out.println(" - ok");
        been[r][c] = true;
        boolean win = walk(r + 1, c + 1, n + 1) || walk(r + 1, c - 1, n + 1)
                || walk(r - 1, c - 1, n + 1) || walk(r - 1, c + 1, n + 1);
        if (win && n > 0) cells[r][c] = 'p';
        return win;
    }

    public static void main(String[] args) throws Exception {
        List<String> text = Files.readAllLines(Path.of(args[0]));
        Walker w = new Walker(text);
        int r = 0;
        while (text.get(r).indexOf('s') < 0) r++;
        boolean win = w.walk(r, text.get(r).indexOf('s'), 0);
        System.out.println();
        if (win) {
            for (char[] row : w.cells) System.out.println(row);
            System.out.println("Key: * wall, p path, s start, e end");
        } else System.out.println("There is no path from s to e.");
        System.out.println("Recursive calls: " + w.calls);
    }
}
