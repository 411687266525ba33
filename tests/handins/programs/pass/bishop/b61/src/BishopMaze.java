import java.nio.file.*;
import java.util.*;

public class BishopMaze {
    record Pos(int row, int col) {
        Pos plus(Pos d) { return new Pos(row + d.row, col + d.col); }
        @Override public String toString() { return "row " + (row + 1) + ", column " + (col + 1); }
    }

    static final List<Pos> MOVES = List.of(new Pos(-1, 1), new Pos(1, 1), new Pos(1, -1), new Pos(-1, -1));
    static final Set<Pos> seen = new HashSet<>();
    static char[][] grid;

    static boolean free(Pos p) {
        return p.row() >= 0 && p.row() < grid.length && p.col() >= 0
            && p.col() < grid[p.row()].length && grid[p.row()][p.col()] != '*';
    }

    static boolean explore(Pos p, int depth) {
        if (!free(p) || !seen.add(p)) return false;
        System.out.println("  ".repeat(depth) + "Visiting " + p);
        var here = grid[p.row()][p.col()];
        if (here == 'e') return true;
        for (var d : MOVES) {
            if (explore(p.plus(d), depth + 1)) {
                if (here != 's') grid[p.row()][p.col()] = 'B';
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) throws Exception {
        System.out.print("""
            ***********************
            *  bishop maze solver *
            ***********************
            Key: * wall, s start, e end, B bishop's path

            """);
        grid = Files.readAllLines(Path.of(args[0])).stream().map(String::toCharArray).toArray(char[][]::new);
        Pos start = null;
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[r].length; c++)
                if (grid[r][c] == 's') start = new Pos(r, c);
        if (explore(start, 0)) {
            System.out.println("\nThe bishop made it!");
            for (var row : grid) System.out.println(row);
        } else {
            System.out.println("\nThe bishop is trapped.");
        }
    }
}
