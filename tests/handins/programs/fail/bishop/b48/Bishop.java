import java.nio.file.*;
import java.util.*;

public class Bishop {
  static char[][] g;
  static boolean[][] seen;
  // NE, SE, SW, NW
  static int[] dr = {-1, 1, 1, -1};
  static int[] dc = {1, 1, -1, 1};

  static boolean findPath(int r, int c, int d) {
    seen[r][c] = true;
    System.out.println(" ".repeat(2 * d) + "checking (" + r + "," + c + ")");
    if (g[r][c] == 'e') return true;
    for (int i = 0; i < 4; i++) {
      int nr = r + dr[i], nc = c + dc[i];
      if (nr < 0 || nr >= g.length || nc < 0 || nc >= g[nr].length) continue;
      if (g[nr][nc] == '*' || seen[nr][nc]) continue;
      if (findPath(nr, nc, d + 1)) {
        if (g[r][c] == ' ') g[r][c] = 'b';
        return true;
      }
    }
    return false;
  }

  public static void main(String[] args) throws Exception {
    List<String> ls = Files.readAllLines(Paths.get(args[0]));
    g = new char[ls.size()][];
    seen = new boolean[ls.size()][ls.get(0).length()];
    int sr = -1, sc = -1;
    for (int i = 0; i < g.length; i++) {
      g[i] = ls.get(i).toCharArray();
      if (ls.get(i).indexOf('s') != -1) {
        sr = i;
        sc = ls.get(i).indexOf('s');
      }
    }
    if (!findPath(sr, sc, 0)) {
      System.out.println("no path found");
      return;
    }
    System.out.println("path found");
    for (char[] row : g) System.out.println(row);
  }
}
