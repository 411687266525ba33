#include <stdio.h>
#include "souris.h"

void afficher(int n, int m, int t[n][m])
{
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < m; j++)
      if (t[i][j] < 0 || t[i][j] > 9999) printf("   .");
      else printf("%4d", t[i][j]);
    printf("\n");
  }
}

/* ordre : -1 jamais vue, -2 impasse, sinon numero du pas */
int avancer(int n, int m, int t[n][m], int ordre[n][m], int i, int j, int pas)
{
  if (i < 0 || i >= n || j < 0 || j >= m) return 0;
  if (t[i][j] == 1 || ordre[i][j] != -1) return 0;
  ordre[i][j] = pas;
  if (i == n - 1 && j == m - 1) return 1;
  for (int k = 8; k >= 0; k--)
    if (k != 4 && avancer(n, m, t, ordre, i + k / 3 - 1, j + k % 3 - 1, pas + 1))
      return 1;
  ordre[i][j] = -2;
  return 0;
}
