#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "ex2.h"

int main(void) {
  int h, w;
  if (scanf("%d %d", &h, &w) != 2 || h < 1 || w < 1) return 1;
  srand(time(NULL));
  char **f = malloc(h * sizeof(char *));
  for (int y = 0; y < h; y++) {
    f[y] = malloc(w);
    for (int x = 0; x < w; x++) {
      f[y][x] = rand() % 4 == 0;
      printf("%d ", f[y][x]);
    }
    printf("\n");
  }
  struct node *p = route(f, h, w, 0, 0);
  puts(p ? "YES" : "NO");
  while (p) {
    struct node *old = p;
    printf("x=%d y=%d\n", p->x, p->y);
    p = p->next;
    free(old);
  }
  for (int y = 0; y < h; y++) free(f[y]);
  free(f);
  return 0;
}
