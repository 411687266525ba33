import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.Scanner;

public class BishopMaze {
    static char[][] maze;
    static boolean[][] seen;

    public static void main(String[] args) throws FileNotFoundException {
        if (args.length != 1) {
            System.out.println("Usage: java BishopMaze <file>");
            return;
        }
        Scanner in = new Scanner(new File(args[0]));
        ArrayList<String> lines = new ArrayList<>();
        while (in.hasNextLine()) {
            String l = in.nextLine();
            if (l.length() > 0) lines.add(l);
        }
        in.close();
        maze = new char[lines.size()][];
        int sr = 0, sc = 0;
        for (int i = 0; i < maze.length; i++) {
            maze[i] = lines.get(i).toCharArray();
            if (lines.get(i).indexOf('s') != -1) {
                sr = i;
                sc = lines.get(i).indexOf('s');
            }
        }
        seen = new boolean[maze.length][maze[0].length];
        if (solve(sr, sc, "")) {
            System.out.println("\nSolved!");
            for (char[] row : maze) System.out.println(row);
        } else {
            System.out.println("\nThe bishop is stuck.");
        }
    }

    // true if the exit can be reached from (r, c)
    static boolean solve(int r, int c, String pad) {
        if (r < 0 || c < 0 || r >= maze.length || c >= maze[0].length) return false;
        if (maze[r][c] == '*' || seen[r][c]) return false;
        System.out.println(pad + "Visiting row " + r + ", column " + c);
        if (maze[r][c] == 'e') return true;
        seen[r][c] = true;
        pad += "  ";
        if (solve(r + 1, c + 1, pad) || solve(r + 1, c - 1, pad)
                || solve(r - 1, c + 1, pad) || solve(r - 1, c - 1, pad)) {
            if (maze[r][c] != 's') maze[r][c] = 'o';
            return true;
        }
        return false;
    }
}
