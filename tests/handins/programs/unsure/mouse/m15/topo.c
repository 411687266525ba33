#include <stdio.h>
#include <stdlib.h>
#include "topo.h"

int righe, colonne, tentativi;
static int lab[DIM][DIM], visto[DIM][DIM], percorso[DIM][DIM];

void riempi(void) {
    for (int r = 0; r < righe; r++)
        for (int c = 0; c < colonne; c++)
            lab[r][c] = rand() % 100 >= 65;
    lab[0][0] = 0; /* il topo parte da qui */
}

void stampa(void) {
    for (int r = 0; r < righe; r++, puts(""))
        for (int c = 0; c < colonne; c++)
            printf(percorso[r][c] ? "[%d]" : " %d ", lab[r][c]);
}

int cerca(int r, int c) {
    if (r < 0 || c < 0 || r >= righe || c >= colonne || lab[r][c] || visto[r][c]) return 0;
    visto[r][c] = 1;
    tentativi++;
    if (r == righe - 1 && c == colonne - 1) return percorso[r][c] = 1;
    for (int i = -1; i <= 1; i++)
        for (int j = -1; j <= 1; j++)
            if (cerca(r - i, c + j)) return percorso[r][c] = 1;
    return 0;
}
