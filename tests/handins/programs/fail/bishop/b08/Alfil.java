import java.io.File;
import java.util.*;

public class Alfil {
    static char[][] tablero;
    static boolean[][] visitado;

    static boolean resolver(int f, int c, String sangria) {
        if (tablero[f][c] == '*' || visitado[f][c]) return false;
        visitado[f][c] = true;
        System.out.println(sangria + "Probando casilla (" + f + "," + c + ")");
        if (tablero[f][c] == 'e') return true;
        String s = sangria + "  ";
        boolean exito = resolver(f - 1, c + 1, s) || resolver(f - 1, c - 1, s)
                || resolver(f + 1, c + 1, s) || resolver(f + 1, c - 1, s);
        if (exito && tablero[f][c] == ' ') tablero[f][c] = '#';
        return exito;
    }

    public static void main(String[] args) throws Exception {
        Scanner sc = new Scanner(new File(args[0]));
        List<char[]> filas = new ArrayList<>();
        int f0 = 0, c0 = 0;
        while (sc.hasNextLine()) {
            String linea = sc.nextLine();
            if (linea.contains("s")) { f0 = filas.size(); c0 = linea.indexOf('s'); }
            filas.add(linea.toCharArray());
        }
        tablero = filas.toArray(new char[0][]);
        visitado = new boolean[tablero.length][tablero[0].length];
        if (resolver(f0, c0, "")) {
            System.out.println("¡Camino encontrado!");
            for (char[] fila : tablero) System.out.println(fila);
        } else {
            System.out.println("El laberinto no tiene solución.");
        }
    }
}
