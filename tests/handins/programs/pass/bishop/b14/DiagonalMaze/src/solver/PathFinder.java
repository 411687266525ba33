package solver;

import java.nio.file.*;
import java.util.*;

public class PathFinder {
	record Square(int r, int c) {}

	private final List<String> rows;
	private final Set<Square> explored = new HashSet<>();
	private final Stack<Square> path = new Stack<>();
	private int step = 0;

	PathFinder(List<String> rows) { this.rows = rows; }

	private char at(Square s) {
		if (s.r < 0 || s.r >= rows.size() || s.c < 0 || s.c >= rows.get(s.r).length()) return '*';
		return rows.get(s.r).charAt(s.c);
	}

	boolean extend(Square s) {
		if (at(s) == '*' || !explored.add(s)) return false;
		String tab = "  ".repeat(path.size());
		System.out.printf("%sstep %d: r%d c%d%n", tab, ++step, s.r, s.c);
		path.push(s);
		if (at(s) == 'e') return true;
		for (int[] d : new int[][] { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } })
			if (extend(new Square(s.r + d[0], s.c + d[1]))) return true;
		path.pop();
		System.out.printf("%sbacktrack from r%d c%d%n", tab, s.r, s.c);
		return false;
	}

	void draw() {
		for (int r = 0; r < rows.size(); r++) {
			for (int c = 0; c < rows.get(r).length(); c++) {
				Square s = new Square(r, c);
				System.out.print((at(s) == ' ' && path.contains(s) ? 'b' : at(s)) + " ");
			}
			System.out.println();
		}
	}

	public static void main(String[] args) throws Exception {
		PathFinder pf = new PathFinder(Files.readAllLines(Path.of(args[0])));
		System.out.println("Solving " + args[0] + "...");
		for (int r = 0; r < pf.rows.size(); r++)
			if (pf.rows.get(r).contains("s")) pf.extend(new Square(r, pf.rows.get(r).indexOf('s')));
		if (pf.path.isEmpty()) System.out.println("Every option exhausted.");
		else {
			System.out.println("Done. Path length = " + pf.path.size());
			pf.draw();
		}
	}
}
