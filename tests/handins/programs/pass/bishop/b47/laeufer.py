"""Übungsblatt 4: Läufer im Labyrinth"""
import sys

sys.setrecursionlimit(10000)


class Labyrinth:
    def __init__(self, datei):
        with open(datei) as f:
            self.feld = [z for z in f.read().splitlines() if z]
        self.besucht = set()

    def start(self):
        for z, zeile in enumerate(self.feld):
            if "s" in zeile:
                return z, zeile.index("s")

    def frei(self, z, s):
        return (0 <= z < len(self.feld) and 0 <= s < len(self.feld[z])
                and self.feld[z][s] != "*" and (z, s) not in self.besucht)

    def suche(self, z, s, tiefe=0):
        # Ausgabe ab 1 gezählt, wie im Editor
        print(f"{'  ' * tiefe}Versuche Zeile {z + 1}, Spalte {s + 1}")
        if self.feld[z][s] == "e":
            return [(z, s)]
        self.besucht.add((z, s))
        for dz, ds in ((1, 1), (-1, 1), (1, -1), (-1, -1)):
            if self.frei(z + dz, s + ds):
                rest = self.suche(z + dz, s + ds, tiefe + 1)
                if rest:
                    return [(z, s)] + rest
        return None

    def zeige(self, weg):
        for z, zeile in enumerate(self.feld):
            print("".join("L" if (z, s) in weg else x for s, x in enumerate(zeile)))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Aufruf: laeufer.py DATEI")
    lab = Labyrinth(sys.argv[1])
    weg = lab.suche(*lab.start())
    print()
    if weg:
        print("Weg gefunden:")
        lab.zeige(set(weg[1:-1]))
    else:
        print("Es gibt keinen Weg zum Ziel.")
