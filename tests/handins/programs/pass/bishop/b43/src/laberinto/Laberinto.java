package laberinto;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

public class Laberinto {
    private static final int[] DF = {-1, -1, 1, 1};
    private static final int[] DC = {-1, 1, -1, 1};

    private final char[][] casillas;
    private final boolean[][] visitada;
    private int filaInicio, colInicio;

    public Laberinto(String fichero) throws IOException {
        List<String> lineas = Files.readAllLines(Paths.get(fichero));
        lineas.removeIf(String::isEmpty);
        casillas = new char[lineas.size()][];
        visitada = new boolean[lineas.size()][lineas.get(0).length()];
        for (int f = 0; f < casillas.length; f++) {
            casillas[f] = lineas.get(f).toCharArray();
            for (int c = 0; c < casillas[f].length; c++) {
                if (casillas[f][c] == 's') {
                    filaInicio = f;
                    colInicio = c;
                }
            }
        }
    }

    public boolean resolver() {
        return buscar(filaInicio, colInicio, 0);
    }

    private boolean esValida(int f, int c) {
        return f >= 0 && f < casillas.length && c >= 0 && c < casillas[f].length
                && casillas[f][c] != '*' && !visitada[f][c];
    }

    // vuelta atras: se marca al entrar y se borra si no lleva a la salida
    private boolean buscar(int f, int c, int nivel) {
        System.out.println("  ".repeat(nivel) + "Probando casilla [" + f + "][" + c + "]");
        if (casillas[f][c] == 'e') return true;
        visitada[f][c] = true;
        char anterior = casillas[f][c];
        if (anterior == ' ') casillas[f][c] = 'A';
        for (int k = 0; k < 4; k++) {
            if (esValida(f + DF[k], c + DC[k]) && buscar(f + DF[k], c + DC[k], nivel + 1)) {
                return true;
            }
        }
        casillas[f][c] = anterior;
        return false;
    }

    @Override
    public String toString() {
        StringBuilder sb = new StringBuilder();
        for (char[] fila : casillas) sb.append(fila).append('\n');
        return sb.toString();
    }
}
