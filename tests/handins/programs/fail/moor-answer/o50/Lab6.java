import java.util.Random;
import java.util.Scanner;

class Field {
    int n;
    int[][] g;

    Field(int n) {
        this.n = n;
        g = new int[n][n];
        Random rnd = new Random();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                g[i][j] = rnd.nextInt(10) < 6 ? 1 : 0;
    }

    void display() {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) System.out.print(g[i][j] + " ");
            System.out.println();
        }
    }

    boolean searchPath(int i, int j) {
        if (i == -1 || i == n || g[i][j] == 0) return false;
        if (j == n - 1) return true;
        for (int step = -1; step < 1; step++) {
            if (searchPath(i + step, j + 1)) return true;
        }
        return false;
    }
}

public class Lab6 {
    public static void main(String[] args) {
        System.out.println("Enter the size of the moor:");
        Field f = new Field(new Scanner(System.in).nextInt());
        f.display();
        int count = 0;
        for (int i = 0; i < f.n; i++)
            if (f.searchPath(i, 0)) count++;
        if (count > 0) System.out.println("Path found");
        else System.out.println("Path not found");
    }
}
