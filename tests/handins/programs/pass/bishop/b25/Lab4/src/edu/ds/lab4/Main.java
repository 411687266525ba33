package edu.ds.lab4;

import java.nio.file.*;
import java.util.*;

public class Main {
    private static List<String> board;
    private static final Set<Position> tried = new HashSet<>();
    private static final Deque<Position> route = new ArrayDeque<>();

    /** Anything off the board counts as wall. */
    private static char at(Position p) {
        if (p.row() < 0 || p.row() >= board.size()) return '*';
        String s = board.get(p.row());
        return p.col() < 0 || p.col() >= s.length() ? '*' : s.charAt(p.col());
    }

    private static boolean search(Position p) {
        if (at(p) == '*' || !tried.add(p)) return false;
        System.out.println("  ".repeat(route.size()) + p);
        route.push(p);
        if (at(p) == 'e') return true;
        for (int dr = 1; dr >= -1; dr -= 2)
            for (int dc = -1; dc <= 1; dc += 2)
                if (search(p.step(dr, dc))) return true;
        route.pop();
        return false;
    }

    public static void main(String[] args) throws Exception {
        board = Files.readAllLines(Path.of(args[0]));
        System.out.println("===== Lab 4: Bishop Maze =====");
        System.out.println("Loaded " + board.size() + " x " + board.get(0).length() + " maze");
        int r0 = 0;
        while (!board.get(r0).contains("s")) r0++;
        if (!search(new Position(r0, board.get(r0).indexOf('s')))) {
            System.out.println("Result: exit is unreachable");
            return;
        }
        System.out.println("Result: exit reached");
        for (int r = 0; r < board.size(); r++) {
            for (int c = 0; c < board.get(r).length(); c++) {
                Position p = new Position(r, c);
                System.out.print(route.contains(p) ? '#' : at(p));
            }
            System.out.println();
        }
    }
}
