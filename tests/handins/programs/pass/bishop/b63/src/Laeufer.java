import java.io.*;
import java.nio.file.*;
import java.util.List;

public class Laeufer {
    static char[][] feld;
    static boolean[][] besucht;
    static StringBuilder protokoll = new StringBuilder();

    static void aus(String text) {
        System.out.println(text);
        protokoll.append(text).append('\n');
    }

    static boolean suche(int y, int x, String einzug) {
        besucht[y][x] = true;
        aus(einzug + "Versuche x=" + x + " y=" + y);
        if (feld[y][x] == 'e') return true;
        for (int dy = 1; dy >= -1; dy -= 2) {
            for (int dx = 1; dx >= -1; dx -= 2) {
                int ny = y + dy, nx = x + dx;
                if (ny < 0 || ny >= feld.length || nx < 0 || nx >= feld[ny].length) continue;
                if (feld[ny][nx] == '*' || besucht[ny][nx]) continue;
                if (suche(ny, nx, einzug + "  ")) {
                    if (feld[y][x] == ' ') feld[y][x] = '+';
                    return true;
                }
            }
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        List<String> zeilen = Files.readAllLines(Paths.get(args[0]));
        feld = new char[zeilen.size()][];
        besucht = new boolean[zeilen.size()][zeilen.get(0).length()];
        int sy = 0, sx = 0;
        for (int y = 0; y < feld.length; y++) {
            feld[y] = zeilen.get(y).toCharArray();
            if (zeilen.get(y).indexOf('s') >= 0) { sy = y; sx = zeilen.get(y).indexOf('s'); }
        }
        if (suche(sy, sx, "")) {
            aus("Weg gefunden:");
            for (char[] z : feld) aus(new String(z));
        } else {
            aus("Es gibt keinen Weg.");
        }
        try (FileWriter w = new FileWriter("protokolle/lauf.txt", true)) {
            w.write(protokoll.toString());
        }
        System.out.println("Protokoll gespeichert.");
    }
}
