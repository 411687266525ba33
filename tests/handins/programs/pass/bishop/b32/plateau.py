def charger(nom):
    with open(nom) as f:
        return [list(l) for l in f.read().splitlines()]


def libre(p, i, j):
    return 0 <= i < len(p) and 0 <= j < len(p[i]) and p[i][j] != "*"


def afficher(p):
    print("\n".join("".join(l) for l in p))
