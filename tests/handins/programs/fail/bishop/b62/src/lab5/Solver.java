package lab5;

import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.Scanner;

public class Solver
{
	private ArrayList<char[]> maze = new ArrayList<char[]>();

	public boolean move(int r, int c, String pad)
	{
		if (r < 0 || c < 0 || r >= maze.size() || c >= maze.get(r).length)
			return false;
		char ch = maze.get(r)[c];
		if (ch == '*' || ch == 'o' || (ch == 's' && pad.length() > 0))
			return false;
		System.out.println(pad + "trying (" + r + "," + c + ")");
		if (ch == 'e')
			return true;
		if (ch == ' ')
			maze.get(r)[c] = 'o'; // drop a breadcrumb
		pad += "  ";
		return move(r - 1, c - 1, pad) || move(r - 1, c + 1, pad)
				|| move(r + 1, c - 1, pad) || move(r + 1, c + 1, pad);
	}

	public static void main(String[] args) throws FileNotFoundException
	{
		Solver s = new Solver();
		Scanner in = new Scanner(new File(args[0]));
		int sr = 0, sc = 0;
		while (in.hasNextLine())
		{
			String line = in.nextLine();
			if (line.contains("s"))
			{
				sr = s.maze.size();
				sc = line.indexOf('s');
			}
			s.maze.add(line.toCharArray());
		}
		in.close();
		if (s.move(sr, sc, ""))
		{
			System.out.println("Solution (o = path):");
			for (char[] row : s.maze)
				System.out.println(row);
		}
		else
			System.out.println("No solution.");
		System.out.println("Press ENTER to exit");
		new Scanner(System.in).nextLine();
	}
}
