#include "solver.h"
int R, C, field[80][80], order[80][80], calls;
static const int D[8][2] = {{-1,0},{-1,1},{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1}};

bool run(int r, int c, int k)
{
    calls++;
    if (r < 0 || r >= R || c < 0 || c >= C || field[r][c] || order[r][c]) return false;
    order[r][c] = k;
    if (r == R - 1 && c == C - 1) return true;
    for (int d = 0; d < 8; d++)
        if (run(r + D[d][0], c + D[d][1], k + 1)) return true;
    order[r][c] = -1;
    return false;
}
