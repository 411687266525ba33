import java.io.*;
import java.util.*;

public class MazeRunner
{
	static char[][] board;
	static boolean[][] tried;
	static String indent = "";

	public static void main(String[] args) throws IOException
	{
		Scanner file = new Scanner(new File(args[0]));
		Vector<char[]> temp = new Vector<char[]>();
		while (file.hasNextLine())
			temp.add(file.nextLine().toCharArray());
		board = temp.toArray(new char[0][]);
		tried = new boolean[board.length][board[0].length];

		boolean done = false;
		for (int i = 0; i < board.length; i++)
			for (int j = 0; j < board[i].length; j++)
				if (board[i][j] == 's')
					done = move(i, j);

		if (done)
		{
			System.out.println("--- SOLUTION ---");
			for (int i = 0; i < board.length; i++)
				System.out.println(board[i]);
		}
		else
			System.out.println("--- NO SOLUTION ---");
	}

	static boolean move(int i, int j)
	{
		if (i < 0 || i >= board.length || j < 0 || j >= board[i].length)
			return false;
		if (board[i][j] == '*' || tried[i][j])
			return false;
		tried[i][j] = true;
		System.out.println(indent + "Checking " + i + " " + j);
		if (board[i][j] == 'e')
			return true;
		indent = indent + "  ";
		boolean found = move(i-1, j+1) || move(i-1, j-1) || move(i+1, j-1) || move(i+1, j+1);
		if (found && board[i][j] == ' ')
			board[i][j] = 'X';
		return found;
	}
}
