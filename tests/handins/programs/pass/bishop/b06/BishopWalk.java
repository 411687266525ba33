import java.nio.file.*;
import java.util.*;

// kept getting StackOverflowError so I used my own stack
public class BishopWalk {
    public static void main(String[] args) throws Exception {
        List<String> text = Files.readAllLines(Path.of(args[0]));
        int h = text.size(), w = text.get(0).length();
        char[][] g = new char[h][];
        boolean[][] been = new boolean[h][w];
        Deque<int[]> stack = new ArrayDeque<>();   // {row, col, next direction}
        for (int i = 0; i < h; i++) {
            g[i] = text.get(i).toCharArray();
            int j = text.get(i).indexOf('s');
            if (j >= 0) {
                stack.push(new int[]{i, j, 0});
                been[i][j] = true;
                System.out.println("at " + i + "," + j);
            }
        }
        int[] dr = {1, 1, -1, -1}, dc = {-1, 1, 1, -1};
        while (!stack.isEmpty()) {
            int[] top = stack.peek();
            if (g[top[0]][top[1]] == 'e') break;
            if (top[2] == 4) { stack.pop(); continue; }
            int r = top[0] + dr[top[2]], c = top[1] + dc[top[2]];
            top[2]++;
            if (r < 0 || c < 0 || r >= h || c >= w || been[r][c] || g[r][c] == '*') continue;
            been[r][c] = true;
            System.out.println("  ".repeat(stack.size()) + "at " + r + "," + c);
            stack.push(new int[]{r, c, 0});
        }
        if (stack.isEmpty()) {
            System.out.println("The bishop is trapped.");
            return;
        }
        for (int[] p : stack) if (g[p[0]][p[1]] == ' ') g[p[0]][p[1]] = 'B';
        System.out.println("The bishop escapes!");
        for (char[] row : g) System.out.println(row);
    }
}
