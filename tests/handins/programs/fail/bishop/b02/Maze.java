import java.io.*;
import java.util.*;

public class Maze {
    static ArrayList<char[]> m = new ArrayList<>();

    static boolean go(int r, int c, int d) {
        if (r < 0 || c < 0 || r >= m.size() || c >= m.get(r).length) return false;
        char ch = m.get(r)[c];
        if (ch == '*' || ch == 'x' || (ch == 's' && d > 0)) return false;
        for (int i = 0; i < d; i++) System.out.print("  ");
        System.out.println("row " + r + " col " + c);
        if (ch == 'e') return true;
        if (ch == ' ') m.get(r)[c] = 'x';
        if (go(r + 1, c + 1, d + 1)) return true;
        if (go(r + 1, c - 1, d + 1)) return true;
        if (go(r - 1, c + 1, d + 1)) return true;
        if (go(r - 1, c - 1, d + 1)) return true;
        return false;
    }

    public static void main(String[] args) throws FileNotFoundException {
        Scanner in = new Scanner(new File(args[0]));
        int sr = 0, sc = 0;
        while (in.hasNextLine()) {
            String s = in.nextLine();
            if (s.contains("s")) { sr = m.size(); sc = s.indexOf("s"); }
            m.add(s.toCharArray());
        }
        if (go(sr, sc, 0)) {
            System.out.println("Here is the way out:");
            for (char[] row : m) System.out.println(row);
        } else
            System.out.println("no way out :(");
    }
}
