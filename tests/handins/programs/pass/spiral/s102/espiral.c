#include <stdio.h>
#include "espiral.h"

void llenar(int *m, int lado)
{
    for (int i = 0; i < lado * lado; i++) m[i] = i + 1;
}

/* sentido antihorario, una capa por linea */
void espiral(int *m, int lado, int capa)
{
    int fin = lado - 1 - capa, k;
    if (capa >= lado / 2) return;
    printf("Capa %d:", capa + 1);
    for (k = capa; k <= fin; k++) printf(" %d", m[k * lado + capa]);
    for (k = capa + 1; k <= fin; k++) printf(" %d", m[fin * lado + k]);
    for (k = fin - 1; k >= capa; k--) printf(" %d", m[k * lado + fin]);
    for (k = fin - 1; k > capa; k--) printf(" %d", m[capa * lado + k]);
    printf("\n");
    espiral(m, lado, capa + 1);
}
