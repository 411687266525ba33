public class MoorKarte {
    private int[][] feld; // 1 = Land, 0 = Wasser

    public MoorKarte(int zeilen, int spalten) {
        feld = new int[zeilen][spalten];
        for (int[] zeile : feld)
            for (int s = 0; s < spalten; s++)
                zeile[s] = (int) (Math.random() * 2);
    }

    public boolean searchPath(int z, int s, int[] weg) {
        if (z < 0 || z >= feld.length || feld[z][s] == 0) return false;
        weg[s] = z + 1;
        if (s == feld[0].length - 1) return true;
        for (int d = -1; d <= 1; d++)
            if (searchPath(z + d, s + 1, weg)) return true;
        return false;
    }

    public void ausgeben() {
        for (int[] zeile : feld) {
            for (int wert : zeile) System.out.print(" " + wert);
            System.out.println();
        }
    }
}
