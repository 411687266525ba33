import java.io.File;
import java.io.FileNotFoundException;
import java.util.*;

/** Reads a moor from a file: '.' is land and 'w' is water. With no file, makes one up. */
public class MoorWalk {
    static List<String> map = new ArrayList<>();

    static boolean isLand(int r, int c) {
        return r >= 0 && r < map.size() && map.get(r).charAt(c) == '.';
    }

    static boolean searchPath(int r, int c) {
        if (!isLand(r, c)) {
            return false;
        } else if (c + 1 == map.get(0).length()) {
            return true;
        } else {
            return searchPath(r, c + 1) || searchPath(r - 1, c + 1) || searchPath(r + 1, c + 1);
        }
    }

    public static void main(String[] args) throws FileNotFoundException {
        if (args.length > 0) {
            Scanner sc = new Scanner(new File(args[0]));
            while (sc.hasNext()) map.add(sc.next());
        } else {
            Random gen = new Random();
            for (int r = 0; r < 5; r++) {
                String line = "";
                for (int c = 0; c < 12; c++) line += gen.nextInt(5) < 3 ? "." : "w";
                map.add(line);
            }
        }
        map.forEach(System.out::println);
        int count = 0;
        for (int r = 0; r < map.size(); r++) {
            boolean result = searchPath(r, 0);
            System.out.println("Row " + (r + 1) + ": " + (result ? "traversal" : "no traversal"));
            if (result) count++;
        }
        System.out.println(count + " of " + map.size() + " starting rows work.");
    }
}
