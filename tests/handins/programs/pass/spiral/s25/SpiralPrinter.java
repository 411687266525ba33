import java.util.*;

public class SpiralPrinter {
    public static void main(String[] args) {
        System.out.print("Enter n (matrix will be 2^n by 2^n): ");
        int size = 1 << new Scanner(System.in).nextInt();
        int[][] a = new int[size][size];
        for (int k = 0; k < size * size; k++) a[k / size][k % size] = k + 1;
        StringJoiner out = new StringJoiner(" -> ");
        int r = 0, c = 0, dr = 0, dc = 1;
        for (int k = 0; k < size * size; k++) {
            out.add("" + a[r][c]);
            a[r][c] = 0;
            int nr = r + dr, nc = c + dc;
            if (nr < 0 || nc < 0 || nr == size || nc == size || a[nr][nc] == 0) {
                int t = dr; dr = dc; dc = -t;
            }
            r += dr;
            c += dc;
        }
        System.out.println("\n" + out);
        System.out.println("Printed " + size * size + " elements.");
    }
}
