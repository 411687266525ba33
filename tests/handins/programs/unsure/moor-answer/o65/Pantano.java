import java.util.*;

public class Pantano {
    static Scanner teclado = new Scanner(System.in);
    static int[][] mapa;

    static int pedir(String que) {
        System.out.print("Introduce " + que + " (de 2 a 20): ");
        try {
            int v = Integer.parseInt(teclado.next());
            if (v >= 2 && v <= 20) return v;
        } catch (NumberFormatException e) {
            // se vuelve a pedir
        }
        System.out.println("Valor no valido.");
        return pedir(que);
    }

    static boolean searchPath(int f, int c) {
        if (f < 0 || f >= mapa.length || mapa[f][c] == 0) return false;
        if (c == mapa[f].length - 1) return true;
        for (int d = -1; d <= 1; d++)
            if (searchPath(f + d, c + 1)) return true;
        return false;
    }

    public static void main(String[] args) {
        int filas = pedir("las filas"), columnas = pedir("las columnas");
        var azar = new Random(2024); // semilla fija para poder repetir las pruebas
        mapa = new int[filas][];
        System.out.println("\n1 = tierra, 0 = agua");
        for (int f = 0; f < filas; f++) {
            mapa[f] = azar.ints(columnas, 0, 2).toArray();
            System.out.println(Arrays.toString(mapa[f]));
        }
        for (int f = 0; f < filas; f++)
            System.out.println("Desde la fila " + (f + 1) + ": " + (searchPath(f, 0) ? "se puede cruzar" : "no se puede cruzar"));
    }
}
