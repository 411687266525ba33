#include "bfs.h"

int shortest(const int *cells, int n, int m, int *next)
{
    int queue[n * m], head = 0, tail = 0, goal = n * m - 1;
    for (int i = 0; i <= goal; i++) next[i] = -1;
    if (cells[goal]) return 0;
    queue[tail++] = next[goal] = goal;
    while (head < tail) {
        int cur = queue[head++];
        for (int r = cur / m - 1; r <= cur / m + 1; r++)
            for (int c = cur % m - 1; c <= cur % m + 1; c++) {
                if (r < 0 || c < 0 || r >= n || c >= m) continue;
                if (cells[r * m + c] || next[r * m + c] != -1) continue;
                next[r * m + c] = cur;
                queue[tail++] = r * m + c;
            }
    }
    return next[0] != -1;
}
