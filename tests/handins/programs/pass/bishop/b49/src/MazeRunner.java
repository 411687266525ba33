import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Scanner;
import java.util.Stack;

/*
 * Backtracking search for the bishop maze.
 */
public class MazeRunner {

	static class Square {
		int row, col;
		int nextDir = 0;

		Square(int row, int col) {
			this.row = row;
			this.col = col;
		}
	}

	static final int[][] DIRS = { { 1, 1 }, { -1, 1 }, { -1, -1 }, { 1, -1 } };

	public static void main(String[] args) throws IOException {
		ArrayList<StringBuilder> maze = new ArrayList<>();
		Stack<Square> stack = new Stack<>();
		try (Scanner file = new Scanner(new File(args[0]))) {
			while (file.hasNextLine()) {
				String line = file.nextLine();
				if (line.contains("s"))
					stack.push(new Square(maze.size(), line.indexOf("s")));
				maze.add(new StringBuilder(line));
			}
		}
		boolean[][] used = new boolean[maze.size()][maze.get(0).length()];
		used[stack.peek().row][stack.peek().col] = true;
		trace(stack);

		while (!stack.isEmpty()) {
			Square top = stack.peek();
			if (maze.get(top.row).charAt(top.col) == 'e')
				break;
			if (top.nextDir == 4) {
				stack.pop();
				continue;
			}
			int r = top.row + DIRS[top.nextDir][0];
			int c = top.col + DIRS[top.nextDir][1];
			top.nextDir++;
			if (r >= 0 && r < maze.size() && c >= 0 && c < maze.get(r).length()
					&& maze.get(r).charAt(c) != '*' && !used[r][c]) {
				used[r][c] = true;
				stack.push(new Square(r, c));
				trace(stack);
			}
		}

		if (stack.isEmpty()) {
			System.out.println("The end cannot be reached.");
		} else {
			for (int i = 1; i < stack.size() - 1; i++)
				maze.get(stack.get(i).row).setCharAt(stack.get(i).col, '@');
			System.out.println("Reached the end.\n");
			for (StringBuilder row : maze)
				System.out.println(row);
		}
	}

	static void trace(Stack<Square> stack) {
		for (int i = 1; i < stack.size(); i++)
			System.out.print("  ");
		System.out.println("Move to [" + stack.peek().row + ", " + stack.peek().col + "]");
	}
}
