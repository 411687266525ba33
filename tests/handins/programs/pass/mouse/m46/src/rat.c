#include <stdio.h>
#include <stdlib.h>
#include "../include/rat.h"

int *random_field(int n, int m)
{
    int *f = malloc(sizeof(int) * n * m);
    for (int k = 0; k < n * m; ++k)
        f[k] = rand() % 10 < 4;
    f[0] = 0;
    return f;
}

void dump(const int *f, int n, int m)
{
    for (int k = 0; k < n * m; ++k) {
        printf("%d", f[k]);
        if (k % m == m - 1)
            puts("");
    }
}

/* The cells are printed while the recursion unwinds, so they come out backwards. */
bool walk(const int *f, bool *seen, int n, int m, int i, int j)
{
    if (i < 0 || j < 0 || i == n || j == m || f[i * m + j] || seen[i * m + j])
        return false;
    seen[i * m + j] = true;

    if (i == n - 1 && j == m - 1) {
        printf("Route, from the exit back to the start:\n[%d][%d]\n", i, j);
        return true;
    }
    for (int d = 8; d >= 0; --d) {
        if (d != 4 && walk(f, seen, n, m, i + d / 3 - 1, j + d % 3 - 1)) {
            printf("[%d][%d]\n", i, j);
            return true;
        }
    }
    return false;
}
