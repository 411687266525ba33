#include <cstdlib>
#include "path.h"
using namespace std;

Grid randomGrid(int n, int m)
{
    Grid g(n, vector<int>(m));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            g[i][j] = (rand() % 5 < 2) ? 1 : 0;
    g.front().front() = g.back().back() = 0;
    return g;
}

bool search(Grid &g, int r, int c, string &trail)
{
    int n = g.size(), m = g[0].size();
    if (r < 0 || r >= n || c < 0 || c >= m || g[r][c] != 0)
        return false;
    g[r][c] = 2;
    trail += "[" + to_string(r) + "][" + to_string(c) + "] ";
    if (r == n - 1 && c == m - 1)
        return true;
    // clockwise from north
    int dr[] = {-1, -1, 0, 1, 1, 1, 0, -1};
    int dc[] = {0, 1, 1, 1, 0, -1, -1, -1};
    for (int d = 0; d < 8; d++)
        if (search(g, r + dr[d], c + dc[d], trail))
            return true;
    return false;
}
