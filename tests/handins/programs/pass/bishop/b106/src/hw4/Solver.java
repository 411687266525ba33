package hw4;

import java.io.IOException;
import java.nio.file.*;
import java.util.*;

public class Solver {
    private final List<String> layout;
    private final Set<Square> explored = new HashSet<>();
    private final Deque<Square> path = new ArrayDeque<>();

    Solver(List<String> layout) {
        this.layout = layout;
    }

    private char at(Square q) {
        if (q.row < 0 || q.row >= layout.size()) return '*';
        String line = layout.get(q.row);
        return q.col < 0 || q.col >= line.length() ? '*' : line.charAt(q.col);
    }

    /** Depth-first search; the stack holds the current path. */
    private boolean search(Square q) {
        if (at(q) == '*' || !explored.add(q)) return false;
        System.out.println(" ".repeat(2 * path.size()) + "Bishop moves to " + q);
        path.push(q);
        if (at(q) == 'e') return true;
        for (Square next : q.diagonals())
            if (search(next)) return true;
        path.pop();
        return false;
    }

    public static void main(String[] args) throws IOException {
        Solver s = new Solver(Files.readAllLines(Paths.get(args[0])));
        int r = 0;
        while (!s.layout.get(r).contains("s")) r++;
        if (!s.search(new Square(r, s.layout.get(r).indexOf('s')))) {
            System.out.println("Sorry, the end cannot be reached.");
            return;
        }
        System.out.println("Reached the end in " + (s.path.size() - 1) + " moves.");
        for (int i = 0; i < s.layout.size(); i++) {
            for (int j = 0; j < s.layout.get(i).length(); j++)
                System.out.print(s.path.contains(new Square(i, j)) ? 'B' : s.layout.get(i).charAt(j));
            System.out.println();
        }
    }
}
