import java.util.Scanner;

public class CrossTheMoor {

	static final int ROWS = 6, COLS = 9;
	static char[][] moor = new char[ROWS][COLS];

	static boolean searchPath(int r, int c) {
		r = (r + ROWS) % ROWS; // stops the ArrayIndexOutOfBounds
		if (moor[r][c] == '~')
			return false;
		if (c == COLS - 1 || searchPath(r - 1, c + 1) || searchPath(r, c + 1) || searchPath(r + 1, c + 1)) {
			moor[r][c] = 'O';
			return true;
		}
		return false;
	}

	static void print() {
		for (char[] row : moor) {
			for (char ch : row)
				System.out.print(ch + " ");
			System.out.println();
		}
	}

	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		System.out.println("~~~~~~ THE MOOR ~~~~~~");
		System.out.println("# land   ~ water   O your footsteps");
		do {
			for (int r = 0; r < ROWS; r++)
				for (int c = 0; c < COLS; c++)
					moor[r][c] = Math.random() < 0.5 ? '#' : '~';
			System.out.println();
			print();
			int r = 0;
			while (r < ROWS && !searchPath(r, 0))
				r++;
			if (r < ROWS) {
				System.out.println("You can cross starting at row " + (r + 1));
				print();
			} else
				System.out.println("You cannot cross this moor");
			System.out.print("Try another moor? (yes/no) ");
		} while (input.hasNext() && input.next().startsWith("y"));
	}
}
