import sys
from plateau import charger, libre, afficher


def avancer(p, i, j, vus, prof=0):
    vus.add((i, j))
    print("  " * prof + f"essai de la case ({i} ; {j})")
    if p[i][j] == "e":
        return True
    for a, b in ((i-1, j+1), (i-1, j-1), (i+1, j-1), (i+1, j+1)):
        if libre(p, a, b) and (a, b) not in vus and avancer(p, a, b, vus, prof + 1):
            if prof:
                p[i][j] = "+"
            return True
    return False


p = charger(sys.argv[1])
i, j = [(i, l.index("s")) for i, l in enumerate(p) if "s" in l][0]
if avancer(p, i, j, set()):
    print("\nSortie trouvée !")
    afficher(p)
else:
    print("\nAucun chemin ne mène à la sortie.")
