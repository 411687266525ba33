"""Traversée du marais, d'ouest en est."""
import random
import time

LIGNES, COLONNES = 6, 12
TERRE, EAU = ".", "~"


def search_path(marais: list[list[str]], l: int, c: int) -> list[int] | None:
    if l not in range(LIGNES) or marais[l][c] == EAU:
        return None
    if c == COLONNES - 1:
        return [l]
    for suivante in (l - 1, l, l + 1):
        if (suite := search_path(marais, suivante, c + 1)) is not None:
            return [l, *suite]
    return None


def afficher(marais):
    print("\n".join(" ".join(ligne) for ligne in marais))


def main():
    while True:
        marais = [[random.choice((TERRE, EAU)) for _ in range(COLONNES)] for _ in range(LIGNES)]
        print("\nNouveau marais (. terre, ~ eau)")
        afficher(marais)
        for depart in range(LIGNES):
            if chemin := search_path(marais, depart, 0):
                for c, l in enumerate(chemin):
                    marais[l][c] = "o"
                marais[chemin[0]][0], marais[chemin[-1]][-1] = "D", "A"
                print("Traversée trouvée, de D (départ) à A (arrivée) :")
                afficher(marais)
                return
        print("Pas de traversée, on recommence…")
        time.sleep(0.3)


if __name__ == "__main__":
    main()
