import java.io.*;
import java.util.*;

public class Fou {
    static final int[] DL = {-1, 1, 1, -1};
    static final int[] DC = {1, 1, -1, -1};
    static List<char[]> laby = new ArrayList<>();
    static boolean[][] vu;

    static boolean valide(int l, int c) {
        return l > 0 && c > 0 && l < laby.size() && c < laby.get(l).length
                && laby.get(l)[c] != '*' && !vu[l][c];
    }

    static boolean avancer(int l, int c, int prof) throws InterruptedException {
        vu[l][c] = true;
        for (int i = 0; i < prof; i++) System.out.print("  ");
        System.out.println("j'essaie (" + l + " ; " + c + ")");
        Thread.sleep(120); // pour voir le fou avancer
        if (laby.get(l)[c] == 'e') return true;
        for (int k = 0; k < 4; k++) {
            if (valide(l + DL[k], c + DC[k]) && avancer(l + DL[k], c + DC[k], prof + 1)) {
                if (prof > 0) laby.get(l)[c] = 'x';
                return true;
            }
        }
        return false;
    }

    static void afficher() {
        for (char[] ligne : laby) System.out.println(ligne);
    }

    public static void main(String[] args) throws Exception {
        int l0 = 0, c0 = 0;
        try (BufferedReader f = new BufferedReader(new FileReader(args[0]))) {
            for (String t; (t = f.readLine()) != null; laby.add(t.toCharArray()))
                if (t.contains("s")) { l0 = laby.size(); c0 = t.indexOf('s'); }
        }
        vu = new boolean[laby.size()][laby.get(0).length];
        System.out.println("Labyrinthe lu :");
        afficher();
        System.out.println();
        if (avancer(l0, c0, 0)) {
            System.out.println("Voici le chemin :");
            afficher();
        } else System.out.println("Aucun chemin.");
    }
}
