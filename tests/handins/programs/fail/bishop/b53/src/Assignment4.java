import java.io.File;
import java.util.ArrayList;
import java.util.Scanner;

public class Assignment4 {

	static ArrayList<char[]> grid = new ArrayList<char[]>();
	static ArrayList<String> tried = new ArrayList<String>();
	static String spaces = "";

	public static void main(String[] args) throws Exception {
		Scanner scan = new Scanner(new File(args[0]));
		int row = 0;
		int col = 0;
		while (scan.hasNextLine()) {
			String str = scan.nextLine();
			if (str.indexOf('s') >= 0) {
				row = grid.size();
				col = str.indexOf('s');
			}
			grid.add(str.toCharArray());
		}
		scan.close();

		boolean result = traverse(row, col);
		if (result == true) {
			System.out.println("The maze was solved:");
			for (int i = 0; i < grid.size(); i++) {
				System.out.println(grid.get(i));
			}
		} else {
			System.out.println("The maze could not be solved.");
		}
	}

	// recursive method
	public static boolean traverse(int row, int col) {
		if (row < 0 || row >= grid.size() || col < 0 || col >= grid.get(row).length) {
			return false;
		}
		char ch = grid.get(row)[col];
		if (ch == '*' || tried.contains(row + " " + col)) {
			return false;
		}
		tried.add(row + " " + col);
		System.out.println(spaces + "Position: " + row + " " + col);
		if (ch == 'e') {
			return true;
		}

		spaces = spaces + "  "; // one move deeper
		boolean done = traverse(row - 1, col - 1);
		if (!done) done = traverse(row + 1, col - 1);
		if (!done) done = traverse(row - 1, col + 1);
		if (!done) done = traverse(row + 1, col + 1);

		if (done && ch == ' ') {
			grid.get(row)[col] = 'P';
		}
		return done;
	}
}
