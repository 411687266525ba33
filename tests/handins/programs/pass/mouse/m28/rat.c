#include <stdio.h>
#include <stdlib.h>
#include "rat.h"
int g[SZ][SZ], n, m;
char trail[SZ][SZ];

// a border of 1s goes round the maze so I don't need bounds checks
void setup(void) {
  for (int i = 0; i <= n + 1; i++)
    for (int j = 0; j <= m + 1; j++)
      g[i][j] = (i == 0 || j == 0 || i > n || j > m) ? 1 : rand() % 2;
  g[1][1] = 0;
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) printf("%d", g[i][j]);
    printf("\n");
  }
}

int escape(int i, int j) {
  if (g[i][j]) return 0;
  g[i][j] = 1;
  trail[i][j] = i == n && j == m;
  for (int k = 8; k >= 0 && !trail[i][j]; k--)
    trail[i][j] = escape(i + k % 3 - 1, j + k / 3 - 1);
  return trail[i][j];
}
