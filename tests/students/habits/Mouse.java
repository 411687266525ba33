import java.util.*;

/** A mouse with habits. The tests name them, and any bug, in place of the empty text. */
public class Mouse {
    static final String TRAITS = "";

    static boolean has(String trait) { return TRAITS.contains(trait); }

    static final int[] DOWN = {1, 0, 1, -1, 1, -1, 0, -1}, RIGHT = {1, 1, 0, 1, -1, 0, -1, -1};
    static int rows, cols;
    static char[][] board = new char[50][50];
    static boolean[][] seen;
    static List<String> path = new ArrayList<>();
    static Random dice;
    /** A name that the grader must leave to the student. */
    static int maze_grade;

    static boolean search(int row, int col) {
        boolean swaps = has("swaps-limits");
        if (row < 0 || col < 0 || row >= (swaps ? cols : rows) || col >= (swaps ? rows : cols)) return false;
        if (seen[row][col] || board[row][col] != '0') return false;
        seen[row][col] = true;
        int first = has("from-one") ? 1 : 0;
        path.add("(" + (row + first) + "," + (col + first) + ")");
        if (row == rows - 1 && col == cols - 1) return true;
        for (int move = 0; move < (has("three-moves") ? 3 : has("seven-moves") ? 7 : 8); move++)
            if (search(row + DOWN[move], col + RIGHT[move])) return true;
        if (!has("keeps-dead-ends")) path.remove(path.size() - 1);
        return false;
    }

    static boolean solve() {
        seen = new boolean[50][50];
        path.clear();
        return search(0, 0);
    }

    static void draw() {
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++) board[row][col] = dice.nextInt(10) < 3 ? '1' : '0';
        if (has("opens-corners") || has("letters")) board[0][0] = board[rows - 1][cols - 1] = '0';
        if (has("carves") && !solve())
            for (int at = 0; at < rows + cols; at++) board[Math.min(at, rows - 1)][Math.min(at, cols - 1)] = '0';
    }

    static void show() {
        for (int row = 0; row < rows; row++) {
            String[] cells = new String(board[row], 0, cols).split("");
            if (has("letters") && row == 0) cells[0] = "S";
            if (has("letters") && row == rows - 1) cells[cols - 1] = "E";
            String ruled = "| " + String.join(" | ", cells) + " |\n" + "+---".repeat(cols) + "+";
            System.out.println(has("ruled") ? ruled : String.join(" ", cells));
        }
    }

    static String answer() {
        if (solve() == has("swaps-answers")) return has("german") ? "Kein Weg" : "No path";
        return (has("german") ? "Weg gefunden: " : "Found it: ") + String.join(" ", path);
    }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(has("wants-a-file") ? new java.io.FileInputStream("sizes.txt") : System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        while (has("asks-again") && Math.max(rows, cols) > 25) {
            System.out.println("At most 25. Rows and columns?");
            rows = in.nextInt();
            cols = in.nextInt();
        }
        if (has("declines") && Math.max(rows, cols) > 25) {
            System.out.println("That is too large");
            return;
        }
        long seed = System.nanoTime();
        dice = new Random(seed);
        if (has("example")) System.out.println("For example:\n0 1 0\n1 0 1\n1 1 0\nFound it: (0,0) (1,1) (2,2)\n\nYours:");
        if (has("legend")) System.out.println("Order: right down right");
        for (int round = 0; round < (has("three-boards") ? 3 : 1); round++) {
            draw();
            if (has("seeds-twice")) {
                dice = new Random(seed);
                draw();
            }
            for (; (has("redraws") || has("shows-retries")) && !solve(); draw()) {
                if (!has("shows-retries")) continue;
                show();
                System.out.println("No path. Trying another\n");
            }
            show();
            System.out.println(answer());
        }
        if (has("window")) new javax.swing.JFrame().setVisible(true);
        while (has("waits")) Thread.sleep(1000);
        while (has("spins") && System.in.read() != 'q') continue;
    }
}
