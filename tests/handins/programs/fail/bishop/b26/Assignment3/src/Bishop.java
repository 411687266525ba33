import java.io.*;
import java.util.*;

public class Bishop {
    static ArrayList<char[]> m = new ArrayList<>();

    static boolean findPath(int y, int x, String pad) {
        if (y < 0 || x < 0 || y >= m.size() || x >= m.get(y).length) return false;
        char ch = m.get(y)[x];
        if (ch == '*' || ch == '+') return false;
        if (ch == 's' && pad.length() > 0) return false;
        System.out.println(pad + "Checking x=" + x + " y=" + y);
        if (ch == 'e') return true;
        if (ch == ' ') m.get(y)[x] = '+'; // breadcrumb
        if (findPath(y - 1, x + 1, pad + "  ")) return true;
        if (findPath(y - 1, x - 1, pad + "  ")) return true;
        if (findPath(y + 1, x + 1, pad + "  ")) return true;
        if (findPath(y + 1, x - 1, pad + "  ")) return true;
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new FileReader(args[0]));
        String line;
        int sx = 0, sy = 0;
        while ((line = br.readLine()) != null) {
            if (line.contains("s")) { sy = m.size(); sx = line.indexOf("s"); }
            m.add(line.toCharArray());
        }
        if (findPath(sy, sx, "")) {
            System.out.println("Found the end! Here is the path:");
            for (char[] row : m) System.out.println(row);
        } else System.out.println("Sorry, I couldn't find a path.");
    }
}
