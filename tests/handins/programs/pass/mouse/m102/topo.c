#include <stdio.h>
#include <stdlib.h>
#include "topo.h"

int **crea(int n, int m)
{
    int **t = malloc(n * sizeof *t);
    for (int i = 0; i < n; i++) {
        t[i] = malloc(m * sizeof(int));
        for (int j = 0; j < m; j++) t[i][j] = rand() % 3 == 0;
    }
    return t;
}

void libera(int **t, int n)
{
    while (n--) free(t[n]);
    free(t);
}

/* stampa il percorso al ritorno, dall'uscita all'ingresso */
int cerca(int **t, int n, int m, int r, int c)
{
    static const int dr[] = {1, 0, 1, -1, 1, 0, -1, -1};
    static const int dc[] = {1, 1, 0, 1, -1, -1, 0, -1};
    if (r < 0 || r >= n || c < 0 || c >= m || t[r][c] != 0) return 0;
    t[r][c] = -1;
    int trovato = (r == n - 1 && c == m - 1);
    for (int k = 0; k < 8 && !trovato; k++)
        trovato = cerca(t, n, m, r + dr[k], c + dc[k]);
    if (trovato) printf("(%d,%d) ", r, c);
    return trovato;
}
