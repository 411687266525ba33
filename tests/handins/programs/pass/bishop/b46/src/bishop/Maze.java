package bishop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

public class Maze {
    private final List<String> rows;

    public Maze(Path file) throws IOException {
        rows = Files.readAllLines(file);
    }

    public boolean contains(Position p) {
        return p.row() >= 0 && p.row() < rows.size()
            && p.col() >= 0 && p.col() < rows.get(p.row()).length();
    }

    public char at(Position p) {
        return rows.get(p.row()).charAt(p.col());
    }

    public Position start() {
        for (int r = 0; r < rows.size(); r++) {
            int c = rows.get(r).indexOf('s');
            if (c >= 0) return new Position(r, c);
        }
        throw new IllegalStateException("maze has no start");
    }

    public void print(Collection<Position> path) {
        for (int r = 0; r < rows.size(); r++) {
            char[] line = rows.get(r).toCharArray();
            for (int c = 0; c < line.length; c++) {
                if (line[c] == ' ' && path.contains(new Position(r, c))) line[c] = '#';
            }
            System.out.println(line);
        }
    }
}
