#include <stdio.h>
#include "espiral.h"

/* sentido antihorario, una vuelta por linea */
void espiral(const int *m, int lado, int capa)
{
    int fin = lado - 1 - capa, k;
    if (capa >= lado / 2) return;
    printf("Vuelta %d:", capa + 1);
    for (k = capa; k < fin; k++) printf(" %d", m[k * lado + capa]);
    for (k = capa; k < fin; k++) printf(" %d", m[fin * lado + k]);
    for (k = fin; k > capa; k--) printf(" %d", m[k * lado + fin]);
    for (k = fin; k > capa; k--) printf(" %d", m[capa * lado + k]);
    printf("\n");
    espiral(m, lado, capa + 1);
}
