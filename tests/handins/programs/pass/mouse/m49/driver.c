#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "path.h"

int g[LIM][LIM];
struct pos st[LIM*LIM];

int main()
{
  int n, m, i, j, len;
  printf("Maze dimensions (rows cols): ");
  if (scanf("%d %d", &n, &m) != 2 || n < 1 || m < 1 || n > LIM || m > LIM) return 1;
  srand(time(NULL));
  init(g, n, m);
  printf("\n");
  for (i = 0; i < n; i++)
  {
    for (j = 0; j < m; j++) printf("%d ", g[i][j]);
    printf("\n");
  }
  len = search(g, n, m, st);
  if (len == 0) printf("The maze does not have a path\n");
  else
  {
    printf("The path is:\nrow col\n");
    for (i = 0; i < len; i++) printf("%3d %3d\n", st[i].r, st[i].c);
  }
  return 0;
}
