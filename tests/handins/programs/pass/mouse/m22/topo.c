#include <stdio.h>
#include <stdlib.h>
#include "topo.h"

int lab[DIM][DIM], righe, colonne;
static int visto[DIM][DIM], pr[DIM * DIM], pc[DIM * DIM];

void genera(void)
{
    for (int i = 0; i < righe; i++) {
        for (int j = 0; j < colonne; j++) {
            lab[i][j] = rand() % 3 == 0;
            printf("%2d", lab[i][j]);
        }
        putchar('\n');
    }
}

int cerca(int r, int c, int passo)
{
    static const int dr[] = {0, 1, 1, 1, 0, -1, -1, -1}, dc[] = {1, 1, 0, -1, -1, -1, 0, 1};
    if (r < 0 || r >= righe || c < 0 || c >= colonne || lab[r][c] || visto[r][c]) return 0;
    visto[r][c] = 1;
    pr[passo] = r;
    pc[passo] = c;
    if (r == righe - 1 && c == colonne - 1) {
        printf("Percorso: ");
        for (int k = 0; k <= passo; k++) printf("(%d,%d)%s", pr[k], pc[k], k < passo ? " -> " : "\n");
        return 1;
    }
    for (int k = 0; k < 8; k++)
        if (cerca(r + dr[k], c + dc[k], passo + 1)) return 1;
    return 0;
}
