import java.util.*;
import java.io.*;

public class Bishop
{
    static char[][] a;
    static boolean[][] v;
    static int rows, cols;

    static boolean legal(int r, int c)
    {
        return r >= 0 && c >= 0 && r < rows && c < rows && c < a[r].length && a[r][c] != '*' && !v[r][c];
    }

    static boolean search(int r, int c, int n)
    {
        v[r][c] = true;
        System.out.println(" ".repeat(n) + "(" + r + "," + c + ")");
        if (a[r][c] == 'e') return true;
        boolean f = false;
        if (legal(r+1, c-1)) f = search(r+1, c-1, n+2);
        if (!f && legal(r+1, c+1)) f = search(r+1, c+1, n+2);
        if (!f && legal(r-1, c-1)) f = search(r-1, c-1, n+2);
        if (!f && legal(r-1, c+1)) f = search(r-1, c+1, n+2);
        if (f && n > 0) a[r][c] = '-';
        return f;
    }

    public static void main(String[] args) throws IOException
    {
        Object[] lines = new BufferedReader(new FileReader(args[0])).lines().toArray();
        rows = lines.length;
        a = new char[rows][];
        int r = 0, c = 0;
        for (int i = 0; i < rows; i++)
        {
            String s = (String) lines[i];
            a[i] = s.toCharArray();
            if (s.indexOf('s') > -1) { r = i; c = s.indexOf('s'); }
        }
        cols = a[0].length;
        v = new boolean[rows][cols];
        System.out.println("DEBUG rows=" + rows + " cols=" + cols);
        if (search(r, c, 0))
            for (char[] x : a) System.out.println(x);
        else
            System.out.println("NO SOLUTION");
    }
}
