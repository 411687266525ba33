public class Start {
    public static void main(String[] args) {
        int zeilen = 7, spalten = 8;
        MoorKarte karte = new MoorKarte(zeilen, spalten);
        System.out.println("Moor (1 = Land, 0 = Wasser):");
        karte.ausgeben();
        int[] weg = new int[spalten];
        for (int z = 0; z < zeilen; z++) {
            if (karte.searchPath(z, 0, weg)) {
                System.out.print("Weg gefunden:");
                for (int s = 0; s < spalten; s++) System.out.print(" (" + weg[s] + "|" + (s + 1) + ")");
                System.out.println();
                return;
            }
        }
        System.out.println("Leider gibt es keinen Weg.");
    }
}
