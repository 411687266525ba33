import java.util.Random;
import java.util.Scanner;

public class MoorCrossing
{
    static final char LAND = '#';
    static final char WATER = '~';

    static boolean searchPath(char[][] m, int row, int col)
    {
        if (row < 0 || row == m.length || m[row][col] != LAND)
            return false;
        if (col + 1 == m[row].length)
            return true;
        for (int d = -1; d <= 1; d++)
            if (searchPath(m, row + d, col + 1))
                return true;
        return false;
    }

    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        System.out.print("Number of rows: ");
        int rows = in.nextInt();
        System.out.print("Number of columns: ");
        int cols = in.nextInt();
        System.out.println();

        Random gen = new Random();
        char[][] m = new char[rows][cols];
        for (char[] line : m)
        {
            for (int c = 0; c < cols; c++)
                line[c] = gen.nextBoolean() ? LAND : WATER;
            System.out.println(new String(line));
        }

        int start = 0;
        while (start < rows && !searchPath(m, start, 0))
            start++;
        if (start < rows)
            System.out.println("You can cross, starting from row " + (start + 1) + ".");
        else
            System.out.println("Sorry, you can't cross this moor.");
    }
}
