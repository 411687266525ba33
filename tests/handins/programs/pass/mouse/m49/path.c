#include <stdlib.h>
#include "path.h"

void init(int g[LIM][LIM], int n, int m)
{
  int i, j;
  for (i = 0; i < n; i++)
    for (j = 0; j < m; j++)
      g[i][j] = (rand() % 4 == 0) ? 1 : 0;
}

/* backtracking like in the stack lecture. returns the length, 0 if none */
int search(int g[LIM][LIM], int n, int m, struct pos *st)
{
  int vr[] = {0, 1, 1, 1, 0, -1, -1, -1};
  int vc[] = {1, 1, 0, -1, -1, -1, 0, 1};
  char mark[LIM][LIM] = {{0}};
  int top = 0;

  if (g[0][0]) return 0;
  st[0].r = st[0].c = st[0].next = 0;
  mark[0][0] = 1;
  while (top >= 0)
  {
    struct pos *p = &st[top];
    int r, c;
    if (p->r == n-1 && p->c == m-1) return top + 1;
    if (p->next == 8) { top--; continue; }
    r = p->r + vr[p->next];
    c = p->c + vc[p->next];
    p->next++;
    if (r >= 0 && r < n && c >= 0 && c < m && !g[r][c] && !mark[r][c])
    {
      mark[r][c] = 1;
      top++;
      st[top].r = r; st[top].c = c; st[top].next = 0;
    }
  }
  return 0;
}
