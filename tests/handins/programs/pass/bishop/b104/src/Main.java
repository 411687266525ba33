import java.nio.file.*;
import java.util.*;

public class Main {
    static char[][] g;
    static int rows, cols;

    static boolean go(int r, int c, int d) {
        String tab = "";
        for (int i = 0; i < d * 2; i++) tab += " ";
        System.out.print(tab + "(" + r + ", " + c + ")");
        if (r < 0 || r >= rows || c < 0 || c >= cols) {
            System.out.println(" off the board");
            return false;
        }
        if (g[r][c] == '*') {
            System.out.println(" wall");
            return false;
        }
        if (g[r][c] == 'e') {
            System.out.println(" EXIT");
            return true;
        }
        if (g[r][c] != ' ' && d > 0) {
            System.out.println(" been here");
            return false;
        }
        System.out.println(" ok");
        if (d > 0) g[r][c] = '#';
        if (go(r - 1, c - 1, d + 1)) return true;
        if (go(r - 1, c + 1, d + 1)) return true;
        if (go(r + 1, c - 1, d + 1)) return true;
        if (go(r + 1, c + 1, d + 1)) return true;
        if (d > 0) g[r][c] = '-';
        return false;
    }

    public static void main(String[] args) throws Exception {
        List<String> in = Files.readAllLines(Path.of(args[0]));
        in.removeIf(String::isEmpty);
        rows = in.size();
        cols = in.get(0).length();
        g = new char[rows][];
        for (int i = 0; i < rows; i++) g[i] = in.get(i).toCharArray();
        int k = String.join("", in).indexOf('s');
        if (!go(k / cols, k % cols, 0)) {
            System.out.println("Unsolvable.");
            return;
        }
        System.out.println();
        for (char[] line : g) System.out.println(new String(line).replace('-', ' '));
    }
}
