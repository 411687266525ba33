import java.util.concurrent.ThreadLocalRandom;

class Maze {
    private final int n, m;
    private final int[][] wall;
    private final boolean[][] seen, route;

    Maze(int n, int m) {
        this.n = n;
        this.m = m;
        wall = new int[n][m];
        seen = new boolean[n][m];
        route = new boolean[n][m];
        for (int[] row : wall)
            for (int j = 0; j < m; j++) row[j] = ThreadLocalRandom.current().nextInt(3) / 2;
    }

    boolean escape(int i, int j) {
        if (i < 0 || j < 0 || i == n || j == m || wall[i][j] == 1 || seen[i][j]) return false;
        seen[i][j] = true;
        if (i == n - 1 && j == m - 1) return route[i][j] = true;
        for (int a = 1; a >= -1; a--)
            for (int b = 1; b >= -1; b--)
                if (escape(i + a, j + b)) return route[i][j] = true;
        return false;
    }

    void print() {
        System.out.print("    ");
        for (int j = 1; j <= m; j++) System.out.printf("%3d", j);
        System.out.println();
        for (int i = 0; i < n; i++) {
            System.out.printf("%2d |", i + 1);
            for (int j = 0; j < m; j++) System.out.printf("%3s", route[i][j] ? "x" : "" + wall[i][j]);
            System.out.println();
        }
    }
}
