package __maze;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;

/** Our generator, in place of each of a Java program's. `mod.rs` says what it draws. */
public class __Draws extends Random {
    private static final int MAX_REPEATS = 10, NOT_REPEATING = -1;
    private static final String DRAWS = variable("MAZE_DRAWS", "");
    private static final long SEED = Long.parseLong(variable("MAZE_SEED", "0"));
    /** For what must not use up a cell's draw. */
    private static final Random SPARE = new Random(SEED);
    /** For each of the program's seeds: the index of its first number, and how often it came again. */
    private static final Map<Long, long[]> KNOWN = new HashMap<>();
    private static final __Draws SHARED = new __Draws();
    /** How many numbers have been drawn, repeats aside. */
    private static long drawn;

    private long repeating = NOT_REPEATING;
    /** Random's own constructor calls setSeed, before this is set. */
    private boolean isMade;

    public __Draws() {
        isMade = true;
    }

    public __Draws(long seed) {
        this();
        setSeed(seed);
    }

    public void setSeed(long seed) {
        if (!isMade) return;
        long[] known = KNOWN.get(seed);
        boolean repeats = known != null && known[1]++ < MAX_REPEATS;
        repeating = repeats ? known[0] : NOT_REPEATING;
        if (!repeats) KNOWN.put(seed, new long[] {drawn, 0});
    }

    private long nextIndex() {
        long index = repeating == NOT_REPEATING ? drawn : repeating++;
        drawn = Math.max(drawn, index + 1);
        return index;
    }

    private boolean hasDrawsLeft() {
        return (repeating == NOT_REPEATING ? drawn : repeating) < DRAWS.length();
    }

    private char nextDraw() {
        return DRAWS.charAt((int) nextIndex());
    }

    /** A generator for the next number alone, which depends only on our seed and its index. */
    private SplittableRandom seeded() {
        return new SplittableRandom(SEED + nextIndex() * 0x9E3779B97F4A7C15L);
    }

    private static String variable(String name, String ifMissing) {
        return System.getenv(name) == null ? ifMissing : System.getenv(name);
    }

    /** For ThreadLocalRandom.current(). */
    public static __Draws current() {
        return SHARED;
    }

    /** For Math.random(). */
    public static double random() {
        return SHARED.nextDouble();
    }

    /** For Collections.shuffle(). A bag of two sorts of cell takes a draw for each. */
    public static <T> void shuffle(List<T> list, Random... given) {
        __Draws dice = given.length > 0 && given[0] instanceof __Draws ? (__Draws) given[0] : SHARED;
        List<T> sorts = new ArrayList<>(new LinkedHashSet<>(list));
        if (sorts.size() == 2 && dice.hasDrawsLeft()) {
            list.replaceAll(cell -> sorts.get(dice.nextInt(2)));
        } else {
            Collections.shuffle(list, dice.hasDrawsLeft() ? SPARE : dice);
        }
    }

    public double nextDouble() {
        if (!hasDrawsLeft()) return seeded().nextDouble();
        char draw = nextDraw();
        return draw == 'h' ? 0.9999 : 0.2 * (draw - '0');
    }

    public int nextInt(int bound) {
        if (!hasDrawsLeft() || bound <= 0) return seeded().nextInt(bound);
        char draw = nextDraw();
        return draw == 'h' ? bound - 1 : (draw - '0') % bound;
    }

    public int nextInt(int origin, int bound) {
        return origin + nextInt(bound - origin);
    }

    /** The high number leaves the highest remainder by 2, 3, 4, 5, 10 and 100. */
    public int nextInt() {
        return hasDrawsLeft() ? nextInt(1800 * 1193046) : seeded().nextInt();
    }

    public boolean nextBoolean() {
        return nextInt(2) == 1;
    }

    public float nextFloat() {
        return hasDrawsLeft() ? (float) nextDouble() : super.nextFloat();
    }

    protected int next(int bits) {
        int all = hasDrawsLeft() ? SPARE.nextInt() : seeded().nextInt();
        return all >>> (32 - bits);
    }
}
