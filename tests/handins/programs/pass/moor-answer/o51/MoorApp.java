import java.util.*;
import java.util.stream.*;

public class MoorApp {
    record Moor(List<String> rows) {
        static Moor random(int height, int width) {
            var rng = new SplittableRandom();
            var rows = new ArrayList<String>();
            while (rows.size() < height) {
                rows.add(rng.doubles(width)
                        .mapToObj(p -> p < 0.58 ? "l" : "w")
                        .collect(Collectors.joining()));
            }
            return new Moor(rows);
        }

        boolean searchPath(int r, int c) {
            if (r < 0 || r >= rows.size() || rows.get(r).charAt(c) == 'w') return false;
            return c == rows.get(r).length() - 1
                    || IntStream.rangeClosed(r - 1, r + 1).anyMatch(k -> searchPath(k, c + 1));
        }

        boolean passable() {
            return IntStream.range(0, rows.size()).anyMatch(r -> searchPath(r, 0));
        }
    }

    public static void main(String[] args) {
        var moor = Moor.random(5, 12);
        moor.rows().forEach(System.out::println);
        System.out.println("=> " + (moor.passable() ? "passable" : "impassable"));
    }
}
