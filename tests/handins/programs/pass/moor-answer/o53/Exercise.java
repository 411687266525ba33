import java.util.ArrayList;
import java.util.Collections;

public class Exercise {
    // the extra top and bottom rows are water
    static boolean[][] ground;

    static boolean searchPath(int z, int s, int last) {
        if (!ground[z][s]) return false;
        if (s == last) return true;
        if (searchPath(z - 1, s + 1, last)) return true;
        if (searchPath(z, s + 1, last)) return true;
        return searchPath(z + 1, s + 1, last);
    }

    public static void main(String[] args) {
        int h = 5, w = 9;
        ArrayList<Boolean> bag = new ArrayList<Boolean>();
        for (int k = 0; k < h * w; k++) bag.add(k < 24);
        Collections.shuffle(bag);

        ground = new boolean[h + 2][w];
        System.out.println("*** MOOR " + h + " x " + w + " ***");
        for (int z = 1; z <= h; z++) {
            for (int s = 0; s < w; s++) {
                ground[z][s] = bag.remove(0);
                System.out.print(ground[z][s] ? "[#]" : "[ ]");
            }
            System.out.println();
        }

        for (int z = 1; z <= h; z++) {
            if (searchPath(z, 0, w - 1)) {
                System.out.println("Row " + z + ": success, the moor is crossable");
                return;
            }
            System.out.println("Row " + z + ": dead end");
        }
        System.out.println("The moor is not crossable");
    }
}
