#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "bfs.h"

int main(void)
{
    int n, m;
    printf("Dimensions: ");
    if (scanf("%d %d", &n, &m) != 2 || n < 1 || m < 1) return 1;
    int cells[n * m], next[n * m];
    srand(time(NULL));
    printf("Generated a %dx%d grid\n", n, m);
    for (int i = 0; i < n * m; i++) {
        cells[i] = rand() < RAND_MAX / 4;
        printf("%d%c", cells[i], i % m == m - 1 ? '\n' : '\t');
    }
    if (!shortest(cells, n, m, next)) {
        printf("Destination is unreachable from the origin.\n");
        return 0;
    }
    printf("Shortest route:\n");
    for (int p = 0, k = 1; ; p = next[p], k++) {
        printf("%2d. row %d, column %d\n", k, p / m + 1, p % m + 1);
        if (p == n * m - 1) break;
    }
    return 0;
}
