import java.util.Scanner;

public class SpiralPrinter {
    static int[][] t;

    // inner layers first, so the spiral grows out from the middle
    static void layer(int a, int b) {
        if (a > b) return;
        layer(a + 1, b - 1);
        for (int i = a + 1; i <= b; i++) System.out.print(t[i][a] + " ");
        for (int j = a + 1; j <= b; j++) System.out.print(t[b][j] + " ");
        for (int i = b - 1; i >= a; i--) System.out.print(t[i][b] + " ");
        for (int j = b - 1; j >= a; j--) System.out.print(t[a][j] + " ");
    }

    public static void main(String[] args) {
        System.out.println("Which power of 2?");
        int w = 1 << new Scanner(System.in).nextInt();
        t = new int[w][w];
        for (int i = 0; i < w; i++) {
            for (int j = 0; j < w; j++) System.out.print((t[i][j] = i * w + j + 1) + "\t");
            System.out.println();
        }
        System.out.println("\nSpiral from the centre outwards");
        layer(0, w - 1);
        System.out.println();
    }
}
