package hw;

import java.nio.file.*;
import java.util.*;

public class StackSolver {
    public static void main(String[] args) throws Exception {
        char[][] g = Files.readAllLines(Path.of(args[0])).stream().map(String::toCharArray).toArray(char[][]::new);
        boolean[][] used = new boolean[g.length][g[0].length];
        int[][] d = {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}};
        Stack<int[]> st = new Stack<>(); // row, col, next direction
        for (int r = 0; r < g.length; r++)
            for (int c = 0; c < g[r].length; c++)
                if (g[r][c] == 's') {
                    st.push(new int[] {r, c, 0});
                    used[r][c] = true;
                    System.out.println("at " + r + "," + c);
                }
        while (!st.isEmpty() && g[st.peek()[0]][st.peek()[1]] != 'e') {
            int[] top = st.peek();
            if (top[2] == 4) { st.pop(); continue; }
            int r = top[0] + d[top[2]][0], c = top[1] + d[top[2]][1];
            top[2]++;
            if (r < 0 || c < 0 || r >= g.length || c >= g[r].length || g[r][c] == '*' || used[r][c]) continue;
            used[r][c] = true;
            System.out.println("  ".repeat(st.size()) + "at " + r + "," + c);
            st.push(new int[] {r, c, 0});
        }
        System.out.println("solvable: " + !st.isEmpty());
        if (st.isEmpty()) return;
        for (int[] p : st) if (g[p[0]][p[1]] == ' ') g[p[0]][p[1]] = 'X';
        for (char[] row : g) System.out.println(row);
    }
}
