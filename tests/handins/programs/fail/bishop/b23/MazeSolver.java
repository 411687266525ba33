import java.nio.file.*;
import java.util.*;

public class MazeSolver {
    static char[][] maze;
    static boolean[][] seen;
    static int[] dr = {-1, 1, 1, -1};
    static int[] dc = {1, 1, -1, 1};

    static boolean go(int r, int c, int depth) {
        if (r < 0 || c < 0 || r >= maze.length || c >= maze[0].length) return false;
        if (maze[r][c] == '*' || seen[r][c]) return false;
        seen[r][c] = true;
        for (int i = 0; i < depth; i++) System.out.print("  ");
        System.out.println("[" + r + "][" + c + "]");
        if (maze[r][c] == 'e') return true;
        for (int i = 0; i < 4; i++) {
            if (go(r + dr[i], c + dc[i], depth + 1)) {
                if (depth > 0) maze[r][c] = 'o';
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) throws Exception {
        List<String> rows = Files.readAllLines(Path.of(args[0]));
        maze = new char[rows.size()][];
        for (int i = 0; i < maze.length; i++) maze[i] = rows.get(i).toCharArray();
        seen = new boolean[maze.length][maze[0].length];
        boolean ok = false;
        for (int i = 0; i < maze.length; i++)
            for (int j = 0; j < maze[0].length; j++)
                if (maze[i][j] == 's') ok = go(i, j, 0);
        if (ok) for (char[] row : maze) System.out.println(row);
        else System.out.println("No solution");
    }
}
