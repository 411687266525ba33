#include <stdlib.h>
#include "ex2.h"

static struct node *prepend(int y, int x, struct node *rest) {
  struct node *p = malloc(sizeof(struct node));
  p->y = y;
  p->x = x;
  p->next = rest;
  return p;
}

/* list of cells from (y,x) to the goal, NULL if none */
struct node *route(char **f, int h, int w, int y, int x) {
  if (f[y][x]) return NULL;
  if (y == h - 1 && x == w - 1) return prepend(y, x, NULL);
  f[y][x] = 2;
  for (int v = y + 1; v >= y - 1; v--)
    for (int u = x + 1; u >= x - 1; u--) {
      if (v < 0 || u < 0 || v >= h || u >= w) continue;
      struct node *rest = route(f, h, w, v, u);
      if (rest) return prepend(y, x, rest);
    }
  return NULL;
}
