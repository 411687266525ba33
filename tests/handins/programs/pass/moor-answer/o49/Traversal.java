import java.security.SecureRandom;

public class Traversal {
    private final boolean[][] water;
    private final boolean[][] tried;

    Traversal(int rows, int cols) {
        SecureRandom random = new SecureRandom();
        water = new boolean[rows][cols];
        tried = new boolean[rows][cols];
        for (boolean[] row : water)
            for (int c = 0; c < cols; c++)
                row[c] = random.nextInt(100) >= 52;
    }

    boolean searchPath(int r, int c) {
        if (r < 0 || r >= water.length || water[r][c] || tried[r][c]) return false;
        tried[r][c] = true;
        if (c == water[r].length - 1) return true;
        return searchPath(r + 1, c + 1) || searchPath(r, c + 1) || searchPath(r - 1, c + 1);
    }

    @Override
    public String toString() {
        String edge = "+" + "-".repeat(water[0].length) + "+";
        StringBuilder sb = new StringBuilder(edge + "\n");
        for (boolean[] row : water) {
            sb.append('|');
            for (boolean w : row) sb.append(w ? '~' : '^');
            sb.append("|\n");
        }
        return sb + edge;
    }

    public static void main(String[] args) {
        int rows = 12, cols = 20;
        Traversal t = new Traversal(rows, cols);
        System.out.println(t);
        boolean exists = false;
        for (int r = 0; r < rows && !exists; r++) exists = t.searchPath(r, 0);
        System.out.printf("A traversal %s.%n", exists ? "exists" : "does not exist");
    }
}
