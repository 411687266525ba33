#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "souris.h"

int main(void)
{
  int n, m;
  do {
    printf("Donnez n et m (positifs) :\n");
    if (scanf("%d%d", &n, &m) != 2) return 1;
  } while (n <= 0 || m <= 0);
  int t[n][m], ordre[n][m];
  srand(time(NULL));
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      t[i][j] = rand() % 2;
      ordre[i][j] = -1;
    }
  t[0][0] = t[n - 1][m - 1] = 0;
  afficher(n, m, t);
  if (avancer(n, m, t, ordre, 0, 0, 1)) {
    printf("Chemin de la souris :\n");
    afficher(n, m, ordre);
  } else
    printf("Pas de chemin.\n");
  return 0;
}
