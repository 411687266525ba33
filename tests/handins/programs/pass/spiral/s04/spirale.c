#include <stdio.h>
#include <stdlib.h>
#include "spirale.h"

int *erzeuge(int seite)
{
    int *m = malloc(sizeof(int) * seite * seite);
    for (int i = 0; i < seite * seite; i++) m[i] = i + 1;
    return m;
}

void ring(const int *m, int seite, int nr)
{
    int laenge = seite - 2 * nr - 1, pos = nr * seite + nr;
    int schritt[4] = {1, seite, -1, -seite};
    if (laenge < 1) return;
    printf("Ring %d:", nr + 1);
    for (int r = 0; r < 4; r++)
        for (int i = 0; i < laenge; i++, pos += schritt[r])
            printf(" %d", m[pos]);
    printf("\n");
    ring(m, seite, nr + 1);
}
