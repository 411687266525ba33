#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "souris.h"

int main(void)
{
  static Grille g;
  srand((unsigned) time(NULL));
  printf("Nombre de lignes et de colonnes :\n");
  if (scanf("%d%d", &g.n, &g.m) != 2) return 1;
  remplir(&g);
  printf("Labyrinthe (0 = libre, 1 = mur)\n");
  afficher(&g);
  if (chercher(&g, 0, 0)) {
    printf("Trajet de la souris :\n");
    afficher(&g);
  } else printf("Aucun chemin ne mène à la sortie.\n");
  return 0;
}
