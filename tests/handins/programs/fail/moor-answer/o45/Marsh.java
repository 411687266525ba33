import java.util.concurrent.ThreadLocalRandom;

public class Marsh {
    private final boolean[][] dry;

    Marsh(int height, int width) {
        dry = new boolean[height][width];
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                dry[y][x] = ThreadLocalRandom.current().nextDouble() < 0.62;
    }

    boolean isLand(int y, int x) {
        return y >= 0 && y < dry.length && dry[y][x];
    }

    boolean searchPath(int y, int x) {
        if (x == dry[0].length - 1) return true;
        if (isLand(y - 1, x + 1)) return searchPath(y - 1, x + 1);
        if (isLand(y, x + 1)) return searchPath(y, x + 1);
        if (isLand(y + 1, x + 1)) return searchPath(y + 1, x + 1);
        return false;
    }

    boolean crossable() {
        for (int y = 0; y < dry.length; y++)
            if (isLand(y, 0) && searchPath(y, 0)) return true;
        return false;
    }

    void show() {
        for (boolean[] row : dry) {
            for (boolean b : row) System.out.print(b ? '.' : '~');
            System.out.println();
        }
    }

    public static void main(String[] args) {
        Marsh marsh = new Marsh(7, 14);
        System.out.println("Today's moor (. land, ~ water)");
        marsh.show();
        System.out.println(marsh.crossable() ? "Crossing is possible." : "Crossing is impossible.");
    }
}
