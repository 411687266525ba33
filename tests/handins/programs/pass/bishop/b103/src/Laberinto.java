import java.io.*;
import java.util.*;

public class Laberinto {
    private static final int[][] SALTOS = {{-1, 1}, {1, 1}, {1, -1}, {-1, -1}};
    private List<char[]> tablero = new ArrayList<>();
    private Set<String> visitadas = new HashSet<>();
    private int filaInicio, colInicio;

    void cargar(String ruta) throws IOException {
        try (BufferedReader br = new BufferedReader(new FileReader(ruta))) {
            String linea;
            while ((linea = br.readLine()) != null) {
                if (linea.contains("s")) {
                    filaInicio = tablero.size();
                    colInicio = linea.indexOf('s');
                }
                tablero.add(linea.toCharArray());
            }
        }
    }

    boolean buscar(int f, int c, int nivel) {
        for (int i = 0; i < nivel; i++) System.out.print("  ");
        // las casillas se muestran contando desde 1
        System.out.println("Probando [" + (f + 1) + "," + (c + 1) + "]");
        if (tablero.get(f)[c] == 'e') return true;
        visitadas.add(f + ":" + c);
        for (int[] s : SALTOS) {
            int nf = f + s[0], nc = c + s[1];
            if (nf < 0 || nf >= tablero.size() || nc < 0 || nc >= tablero.get(nf).length) continue;
            if (tablero.get(nf)[nc] == '*' || visitadas.contains(nf + ":" + nc)) continue;
            if (buscar(nf, nc, nivel + 1)) {
                if (nivel > 0) tablero.get(f)[c] = 'A';
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        Laberinto lab = new Laberinto();
        lab.cargar(args[0]);
        if (lab.buscar(lab.filaInicio, lab.colInicio, 0)) {
            System.out.println("Camino del alfil:");
            for (char[] fila : lab.tablero) System.out.println(new String(fila));
        } else {
            System.out.println("El laberinto no tiene salida.");
        }
    }
}
