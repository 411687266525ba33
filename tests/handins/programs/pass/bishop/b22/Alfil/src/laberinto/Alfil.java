package laberinto;

import java.nio.file.*;
import java.util.*;

public class Alfil {
    static char[][] t;
    static Set<String> vistos = new HashSet<>();
    static int[][] MOV = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

    static boolean buscar(int f, int c, int nivel) {
        System.out.println("  ".repeat(nivel) + "Probando fila " + (f + 1) + ", columna " + (c + 1));
        if (t[f][c] == 'e') return true;
        vistos.add(f + "," + c);
        for (int[] m : MOV) {
            int nf = f + m[0], nc = c + m[1];
            if (nf < 0 || nc < 0 || nf >= t.length || nc >= t[nf].length) continue;
            if (t[nf][nc] == '*' || vistos.contains(nf + "," + nc)) continue;
            if (buscar(nf, nc, nivel + 1)) {
                if (t[nf][nc] == ' ') t[nf][nc] = 'x';
                return true;
            }
        }
        return false;
    }

    static void mostrar() {
        for (char[] fila : t) System.out.println(new String(fila));
    }

    public static void main(String[] args) throws Exception {
        List<String> l = Files.readAllLines(Paths.get(args[0]));
        t = new char[l.size()][];
        int f0 = 0, c0 = 0;
        for (int i = 0; i < t.length; i++) {
            t[i] = l.get(i).toCharArray();
            if (l.get(i).indexOf('s') >= 0) { f0 = i; c0 = l.get(i).indexOf('s'); }
        }
        System.out.println("Laberinto original:");
        mostrar();
        System.out.println();
        if (buscar(f0, c0, 0)) {
            System.out.println("Camino encontrado (marcado con x):");
            mostrar();
        } else System.out.println("El alfil no puede llegar a la salida.");
    }
}
