package bishop;

import java.io.IOException;
import java.nio.file.Path;
import java.util.*;

public class Solver {
    private static final int[][] DIAGONALS = {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}};

    private final Maze maze;
    private final Set<Position> tried = new HashSet<>();
    private final Deque<Position> path = new ArrayDeque<>();

    Solver(Maze maze) {
        this.maze = maze;
    }

    boolean search(Position p) {
        String line = "  ".repeat(path.size()) + p;
        if (!maze.contains(p)) return reject(line, "off the board");
        if (maze.at(p) == '*') return reject(line, "wall");
        if (!tried.add(p)) return reject(line, "already visited");

        path.addLast(p);
        if (maze.at(p) == 'e') {
            System.out.println(line + " - exit!");
            return true;
        }
        System.out.println(line + " - ok");
        for (int[] d : DIAGONALS) {
            if (search(p.plus(d[0], d[1]))) return true;
        }
        path.removeLast();
        return false;
    }

    private boolean reject(String line, String why) {
        System.out.println(line + " - " + why);
        return false;
    }

    public static void main(String[] args) throws IOException {
        Maze maze = new Maze(Path.of(args[0]));
        System.out.println("Original maze:");
        maze.print(List.of());
        System.out.println("\nSearch trace:");
        Solver solver = new Solver(maze);
        if (solver.search(maze.start())) {
            System.out.println("\nSolved in " + (solver.path.size() - 1) + " moves:");
            maze.print(solver.path);
        } else {
            System.out.println("\nNo path from s to e.");
        }
    }
}
