import java.util.Scanner;

/** Prints a matrix as a spiral. */
public class Spiral {

    // Walks one side, then turns right. Every second side is one shorter.
    static void walk(int[][] m, int r, int c, int dr, int dc, int steps, int nextSteps) {
        if (steps == 0) {
            return;
        }
        for (int i = 0; i < steps; i++) {
            r += dr;
            c += dc;
            System.out.print(m[r][c] + " -> ");
        }
        walk(m, r, c, dc, -dr, nextSteps, steps - 1);
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Please enter n:");
        int n = keyboard.nextInt();
        if (n < 1) {
            System.out.println("n must be at least 1");
            return;
        }
        int size = (int) Math.pow(2, n);
        int[][] m = new int[size][size];
        for (int k = 0; k < size * size; k++) {
            m[k / size][k % size] = k + 1;
        }
        System.out.println("Size is " + size + "x" + size + ", here is the spiral:");
        walk(m, 0, -1, 0, 1, size, size - 1);
        System.out.println("end");
    }
}
