package hw5;

import java.nio.file.*;
import java.util.*;

public class Main {
	static List<StringBuilder> maze = new ArrayList<>();
	static boolean[][] visited = new boolean[200][200];
	static String spaces = "";

	static boolean move(int i, int j) {
		if (i < 0 || i >= maze.size() || j < 0 || j >= maze.get(i).length()) return false;
		char here = maze.get(i).charAt(j);
		if (here == '*' || visited[i][j]) return false;
		visited[i][j] = true;
		System.out.println(spaces + "Moving to [" + i + "][" + j + "]");
		if (here == 'e') return true;
		spaces += "  ";
		if (move(i - 1, j + 1) || move(i + 1, j + 1) || move(i - 1, j - 1) || move(i + 1, j - 1)) {
			if (here == ' ') maze.get(i).setCharAt(j, 'P');
			return true;
		}
		return false;
	}

	public static void main(String[] args) throws Exception {
		// TODO Auto-generated method stub
		for (String s : Files.readAllLines(Paths.get(args[0]))) maze.add(new StringBuilder(s));
		int i = 0;
		while (maze.get(i).indexOf("s") < 0) i++;
		if (move(i, maze.get(i).indexOf("s"))) {
			System.out.println("Reached the end.");
			maze.forEach(System.out::println);
		} else {
			System.out.println("Never reached the end.");
		}
	}
}
