package maze;

import java.io.*;
import java.util.*;

public class Maze {
    private char[][] grid;
    private boolean[][] visited;
    private int startRow, startCol;

    public Maze(String fileName) throws FileNotFoundException {
        ArrayList<String> lines = new ArrayList<>();
        Scanner in = new Scanner(new File(fileName));
        while (in.hasNextLine()) lines.add(in.nextLine());
        in.close();
        grid = new char[lines.size()][];
        visited = new boolean[lines.size()][];
        for (int r = 0; r < grid.length; r++) {
            grid[r] = lines.get(r).toCharArray();
            visited[r] = new boolean[grid[r].length];
            if (lines.get(r).contains("s")) {
                startRow = r;
                startCol = lines.get(r).indexOf('s');
            }
        }
    }

    public boolean solve() {
        return solve(startRow, startCol, "");
    }

    private boolean solve(int r, int c, String indent) {
        if (r < 0 || r >= grid.length || c < 0 || c >= grid[r].length) return false;
        if (grid[r][c] == '*' || visited[r][c]) return false;
        System.out.println(indent + "Visiting (" + r + ", " + c + ")");
        if (grid[r][c] == 'e') return true;
        visited[r][c] = true;
        indent += "  ";
        if (solve(r - 1, c - 1, indent) || solve(r - 1, c + 1, indent)
                || solve(r + 1, c - 1, indent) || solve(r + 1, c + 1, indent)) {
            if (grid[r][c] != 's') grid[r][c] = '.';
            return true;
        }
        return false;
    }

    public void print() {
        for (char[] row : grid) System.out.println(row);
    }
}
