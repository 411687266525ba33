package maze_grade;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;

/** Our generator, in place of each of a Java program's. `mod.rs` says what it draws. */
public class Draws extends Random {
    private static final String DRAWS = variable("MAZE_DRAWS", "");
    private static final Random SEEDED = new Random(Long.parseLong(variable("MAZE_SEED", "0")));
    private static final Draws SHARED = new Draws();
    private static int used;

    public Draws() {}

    public Draws(long ignoredSeed) {}

    private static String variable(String name, String ifMissing) {
        return System.getenv(name) == null ? ifMissing : System.getenv(name);
    }

    /** For ThreadLocalRandom.current(). */
    public static Draws current() {
        return SHARED;
    }

    /** For Math.random(). */
    public static double random() {
        return SHARED.nextDouble();
    }

    /** For Collections.shuffle(). A bag of two sorts of cell takes a draw for each. */
    public static <T> void shuffle(List<T> list, Random... ignored) {
        List<T> sorts = new ArrayList<>(new LinkedHashSet<>(list));
        if (sorts.size() == 2 && used < DRAWS.length()) {
            list.replaceAll(cell -> sorts.get(SHARED.nextInt(2)));
        } else {
            Collections.shuffle(list, SEEDED);
        }
    }

    public double nextDouble() {
        if (used == DRAWS.length()) return SEEDED.nextDouble();
        char draw = DRAWS.charAt(used++);
        return draw == 'h' ? 0.9999 : 0.2 * (draw - '0');
    }

    public int nextInt(int bound) {
        if (used == DRAWS.length() || bound <= 0) return SEEDED.nextInt(bound);
        char draw = DRAWS.charAt(used++);
        return draw == 'h' ? bound - 1 : (draw - '0') % bound;
    }

    public int nextInt(int origin, int bound) {
        return origin + nextInt(bound - origin);
    }

    /** The high number leaves the highest remainder by 2, 3, 4, 5, 10 and 100. */
    public int nextInt() {
        return used == DRAWS.length() ? SEEDED.nextInt() : nextInt(1800 * 1193046);
    }

    public boolean nextBoolean() {
        return nextInt(2) == 1;
    }

    public float nextFloat() {
        return used == DRAWS.length() ? SEEDED.nextFloat() : (float) nextDouble();
    }

    protected int next(int bits) {
        return SEEDED.nextInt() >>> (32 - bits);
    }
}
