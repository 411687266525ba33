/* Lista 3, exercicio 1 */
#include <stdio.h>
#include "espiral.h"

#define M(i, j) mat[(i) * lado + (j)]

void preencher(int *mat, int lado)
{
    for (int k = 0; k < lado * lado; k++)
        mat[k] = k + 1;
}

/* sentido anti-horario, uma camada por linha */
void espiral(const int *mat, int lado, int camada)
{
    int ini = camada, fim = lado - 1 - camada, k;
    if (ini > fim)
        return;
    for (k = ini; k <= fim; k++)     printf("%d ", M(k, ini));
    for (k = ini + 1; k <= fim; k++) printf("%d ", M(fim, k));
    for (k = fim - 1; k >= ini; k--) printf("%d ", M(k, fim));
    for (k = fim - 1; k > ini; k--)  printf("%d ", M(ini, k));
    printf("\n");
    espiral(mat, lado, camada + 1);
}
