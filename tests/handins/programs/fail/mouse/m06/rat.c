#include <stdio.h>
#include "rat.h"

char lab[N][N];
int R, C;
static int flag[N][N];

int solve(int r, int c)
{
    if (r < 0 || c < 0 || r == R || c == C || lab[r][c] == '1' || flag[r][c]++)
        return 0;
    if ((r == R-1 && c == C-1)
        || solve(r+1, c+1)      /* down right */
        || solve(r+1, c)        /* down */
        || solve(r, c+1)        /* right */
        || solve(r+1, c-1)      /* down left */
        || solve(r-1, c-1)      /* up right */
        || solve(r, c-1)        /* left */
        || solve(r-1, c)        /* up */
        || solve(r-1, c-1)) {   /* up left */
        lab[r][c] = '*';
        return 1;
    }
    return 0;
}

void display(void)
{
    for (int r = 0; r < R; r++) printf("%.*s\n", C, lab[r]);
}
