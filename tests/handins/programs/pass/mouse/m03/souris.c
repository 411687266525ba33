#include <stdio.h>
#include <stdlib.h>
#include "souris.h"

void remplir(Grille *g)
{
  for (int l = 0; l < g->n; l++)
    for (int c = 0; c < g->m; c++)
      g->t[l][c] = (rand() % 10 < 3) ? 1 : 0;
}

void afficher(const Grille *g)
{
  for (int l = 0; l < g->n; l++) {
    for (int c = 0; c < g->m; c++)
      printf("| %c ", g->vu[l][c] == 2 ? 'S' : '0' + g->t[l][c]);
    printf("|\n");
  }
}

/* vu : 1 = deja essayee, 2 = sur le chemin */
int chercher(Grille *g, int l, int c)
{
  static const int d[8][2] = {{1,0},{0,1},{1,1},{-1,1},{1,-1},{-1,0},{0,-1},{-1,-1}};
  if (l < 0 || c < 0 || l >= g->n || c >= g->m || g->t[l][c] || g->vu[l][c]) return 0;
  g->vu[l][c] = 2;
  if (l == g->n - 1 && c == g->m - 1) return 1;
  for (int k = 0; k < 8; k++)
    if (chercher(g, l + d[k][0], c + d[k][1])) return 1;
  g->vu[l][c] = 1;
  return 0;
}
