import java.io.IOException;
import java.nio.file.*;
import java.util.*;

public class MazeRunner {
    enum Dir { NW, NE, SW, SE }

    private final char[][] cells;
    private final Set<String> been = new HashSet<>();

    MazeRunner(String file) throws IOException {
        cells = Files.readAllLines(Path.of(file)).stream().map(String::toCharArray).toArray(char[][]::new);
    }

    boolean go(int r, int c, String indent, String how) {
        String key = "(" + r + ", " + c + ")";
        System.out.print(indent + how + " " + key);
        String why = r < 0 || c < 0 || r >= cells.length || c >= cells[r].length ? "off the board"
                : cells[r][c] == '*' ? "wall" : !been.add(key) ? "already been here" : null;
        System.out.println(why == null ? "" : " - " + why);
        if (why != null) return false;
        if (cells[r][c] == 'e') return true;
        for (Dir d : Dir.values()) {
            int dr = switch (d) { case NW, NE -> -1; case SW, SE -> 1; };
            int dc = switch (d) { case NW, SW -> -1; case NE, SE -> 1; };
            if (go(r + dr, c + dc, indent + "  ", d.name())) {
                if (cells[r][c] == ' ') cells[r][c] = dr == dc ? '\\' : '/';
                return true;
            }
        }
        return false;
    }

    void run() {
        for (int r = 0; r < cells.length; r++) {
            int c = new String(cells[r]).indexOf('s');
            if (c < 0) continue;
            if (go(r, c, "", "Start")) for (char[] row : cells) System.out.println(row);
            else System.out.println("This maze is impossible.");
        }
    }

    public static void main(String[] args) throws IOException {
        new MazeRunner(args[0]).run();
        Scanner keys = new Scanner(System.in);
        while (true) {
            System.out.print("Another maze? Type its file name, or q to quit: ");
            if (!keys.hasNextLine()) break;
            String name = keys.nextLine().trim();
            if (name.equals("q")) break;
            if (Files.isRegularFile(Path.of(name))) new MazeRunner(name).run();
            else System.out.println("File not found.");
        }
    }
}
