import java.util.Scanner;

public class Crossing {
    static final char LAND = '#', WATER = '~';
    static char[][] field;
    static int height, width;

    static boolean searchPath(int row, int col) {
        if (field[row][col] == WATER) return false;
        if (col == width - 1) return true;
        boolean ok = false;
        if (row - 1 > 0) ok = searchPath(row - 1, col + 1);
        if (!ok) ok = searchPath(row, col + 1);
        if (!ok && row + 1 < height) ok = searchPath(row + 1, col + 1);
        return ok;
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.print("Height of the moor: ");
        height = kb.nextInt();
        System.out.print("Width of the moor: ");
        width = kb.nextInt();
        field = new char[height][width];
        System.out.println("\nHere is the moor (# land, ~ water)");
        for (int i = 0; i < height; i++) {
            for (int j = 0; j < width; j++)
                field[i][j] = Math.random() < 0.6 ? LAND : WATER;
            System.out.println(field[i]);
        }
        boolean crossed = false;
        for (int i = 0; i < height && !crossed; i++)
            crossed = searchPath(i, 0);
        if (crossed) System.out.println("You can cross the moor.");
        else System.out.println("You cannot cross the moor.");
    }
}
