import java.nio.file.*;
import java.util.*;

public class DiagonalMaze {
    static char[][] a;
    static boolean[][] mark;

    static boolean step(int i, int j, String tab) {
        if (a[i][j] == '*' || mark[i][j]) return false;
        mark[i][j] = true;
        System.out.printf("%s-> %d %d%n", tab, i, j);
        if (a[i][j] == 'e') return true;
        String t = tab + "  ";
        if (step(i+1, j+1, t) || step(i-1, j+1, t) || step(i+1, j-1, t) || step(i-1, j-1, t)) {
            if (a[i][j] == ' ') a[i][j] = 'O';
            return true;
        }
        return false;
    }

    public static void main(String[] args) throws Exception {
        List<String> in = Files.readAllLines(Paths.get(args[0]));
        a = new char[in.size()][];
        mark = new boolean[in.size()][in.get(0).length()];
        int si = 0, sj = 0;
        for (int i = 0; i < a.length; i++) {
            a[i] = in.get(i).toCharArray();
            for (int j = 0; j < a[i].length; j++) if (a[i][j] == 's') { si = i; sj = j; }
        }
        if (step(si, sj, "")) {
            System.out.println("Final maze:");
            for (char[] x : a) System.out.println(x);
        } else System.out.println("Path not found.");
    }
}
