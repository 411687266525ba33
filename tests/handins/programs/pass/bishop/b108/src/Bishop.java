import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;

public class Bishop {
    enum Dir {
        NE(-1, 1), NW(-1, -1), SE(1, 1), SW(1, -1);
        final int dr, dc;
        Dir(int dr, int dc) { this.dr = dr; this.dc = dc; }
    }

    static boolean walk(char[][] m, boolean[][] v, int r, int c, int level, String how) {
        System.out.printf("%s%s r%d c%d%n", "  ".repeat(level), how, r, c);
        v[r][c] = true;
        if (m[r][c] == 'e') return true;
        for (Dir d : Dir.values()) {
            int a = r + d.dr, b = c + d.dc;
            boolean inside = a >= 0 && a < m.length && b >= 0 && b < m[a].length;
            if (inside && m[a][b] != '*' && !v[a][b] && walk(m, v, a, b, level + 1, d + " to")) {
                if (m[a][b] == ' ') m[a][b] = '@';
                return true;
            }
        }
        return false;
    }

    static void show(char[][] m) {
        for (char[] row : m) System.out.println(String.valueOf(row));
    }

    public static void main(String[] args) throws IOException {
        if (args.length == 0) {
            System.err.println("Please give a maze file.");
            System.exit(1);
        }
        char[][] m = Files.lines(Paths.get(args[0])).map(String::toCharArray).toArray(char[][]::new);
        System.out.println("Original maze:");
        show(m);
        System.out.println("Trace:");
        boolean ok = false;
        for (int r = 0; r < m.length; r++) {
            int c = new String(m[r]).indexOf('s');
            if (c >= 0) ok = walk(m, new boolean[m.length][m[0].length], r, c, 0, "Start at");
        }
        System.out.println(ok ? "Finished maze:" : "There is no way out.");
        if (ok) show(m);
    }
}
