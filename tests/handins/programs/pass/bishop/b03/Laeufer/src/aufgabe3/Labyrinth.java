package aufgabe3;

import java.nio.file.*;
import java.util.*;

public class Labyrinth {
	static final int[][] ZUEGE = { { -1, 1 }, { 1, 1 }, { 1, -1 }, { -1, -1 } };
	static char[][] feld;
	static Set<String> besucht = new HashSet<>();

	static boolean frei(int z, int s) {
		return z >= 0 && z < feld.length && s >= 0 && s < feld[z].length
				&& feld[z][s] != '*' && !besucht.contains(z + "/" + s);
	}

	static boolean suche(int z, int s, int tiefe) {
		besucht.add(z + "/" + s);
		System.out.println("  ".repeat(tiefe) + "Prüfe Zeile " + z + ", Spalte " + s);
		if (feld[z][s] == 'e')
			return true;
		for (int[] zug : ZUEGE) {
			if (frei(z + zug[0], s + zug[1]) && suche(z + zug[0], s + zug[1], tiefe + 1)) {
				if (tiefe > 0)
					feld[z][s] = 'L';
				return true;
			}
		}
		return false;
	}

	public static void main(String[] args) throws Exception {
		feld = Files.lines(Path.of(args[0])).map(String::toCharArray).toArray(char[][]::new);
		System.out.println("Labyrinth mit " + feld.length + " Zeilen und " + feld[0].length + " Spalten geladen.");
		boolean ok = false;
		for (int z = 0; z < feld.length; z++)
			for (int s = 0; s < feld[z].length; s++)
				if (feld[z][s] == 's')
					ok = suche(z, s, 0);
		if (!ok) {
			System.out.println("Leider gibt es keinen Weg zum Ziel.");
			return;
		}
		System.out.println("Lösung (L = Läufer):");
		for (char[] zeile : feld)
			System.out.println(new String(zeile));
	}
}
