import java.io.*;
import java.util.*;

// Data Structures, project 4
public class MazeSolver
{
    char[][] board;
    int height, width;

    MazeSolver(String filename) throws IOException
    {
        BufferedReader br = new BufferedReader(new FileReader(filename));
        List<char[]> temp = new ArrayList<char[]>();
        String s;
        while ((s = br.readLine()) != null)
        {
            if (!s.equals("")) temp.add(s.toCharArray());
        }
        br.close();
        board = temp.toArray(new char[0][]);
        height = board.length;
        width = board[0].length;
    }

    boolean move(int r, int c, int level)
    {
        if (r < 0 || c < 0 || r >= height || c >= width) return false;
        if (board[r][c] == '*' || board[r][c] == 'X') return false;
        if (board[r][c] == 's' && level > 0) return false;

        for (int i = 0; i < level; i++) System.out.print("  ");
        System.out.println("Bishop at " + r + "," + c);

        if (board[r][c] == 'e') return true;
        if (board[r][c] == ' ') board[r][c] = 'X'; // add to the path

        if (move(r - 1, c - 1, level + 1)) return true;
        if (move(r - 1, c + 1, level + 1)) return true;
        if (move(r + 1, c - 1, level + 1)) return true;
        if (move(r + 1, c + 1, level + 1)) return true;
        return false;
    }

    public static void main(String[] args) throws IOException
    {
        MazeSolver m = new MazeSolver(args[0]);
        System.out.println("Welcome to the Bishop Maze Solver");
        System.out.println("---------------------------------");
        boolean done = false;
        for (int r = 0; r < m.height; r++)
            for (int c = 0; c < m.width; c++)
                if (m.board[r][c] == 's') done = m.move(r, c, 0);

        if (done)
        {
            System.out.println("Path:");
            for (int r = 0; r < m.height; r++) System.out.println(m.board[r]);
        }
        else System.out.println("Sorry, no path exists");
    }
}
