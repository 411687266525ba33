package maze;

import java.util.List;

public class Board {
    private final char[][] cells;
    private final boolean[][] used;

    public Board(List<String> text) {
        cells = new char[text.size()][];
        used = new boolean[text.size()][];
        for (int y = 0; y < cells.length; y++) {
            cells[y] = text.get(y).toCharArray();
            used[y] = new boolean[cells[y].length];
        }
    }

    public boolean solve() {
        for (int y = 0; y < cells.length; y++)
            for (int x = 0; x < cells[y].length; x++)
                if (cells[y][x] == 's') return step(x, y, 0);
        return false;
    }

    private boolean free(int x, int y) {
        return y >= 0 && y < cells.length && x >= 0 && x < cells[y].length
                && cells[y][x] != '*' && !used[y][x];
    }

    private boolean step(int x, int y, int depth) {
        System.out.println("  ".repeat(depth) + "x=" + x + " y=" + y);
        if (cells[y][x] == 'e') return true;
        used[y][x] = true;
        if (cells[y][x] == ' ') cells[y][x] = '+';
        for (int dy = -1; dy <= 1; dy += 2)
            for (int dx = -1; dx <= 1; dx += 2)
                if (free(x + dx, y + dy) && step(x + dx, y + dy, depth + 1)) return true;
        return false;
    }

    @Override
    public String toString() {
        StringBuilder sb = new StringBuilder();
        for (char[] row : cells) sb.append(row).append('\n');
        return sb.toString();
    }
}
