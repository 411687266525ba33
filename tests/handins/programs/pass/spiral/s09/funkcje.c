#include <stdio.h>
#include "funkcje.h"

static int tab[256][256];

void wypelnij(int bok) {
    for (int w = 0; w < bok; w++) {
        for (int k = 0; k < bok; k++) {
            tab[w][k] = w * bok + k + 1;
            printf("%4d ", tab[w][k]);
        }
        printf("\n");
    }
}

/* wypisuje jeden odcinek i skreca w prawo */
void spirala(int w, int k, int dw, int dk, int ile, int potem) {
    if (ile == 0) return;
    for (int i = 0; i < ile; i++) {
        w += dw; k += dk;
        printf("%4d ", tab[w][k]);
    }
    printf("\n");
    spirala(w, k, dk, -dw, potem, ile - 1);
}
