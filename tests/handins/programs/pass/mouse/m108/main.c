#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "rato.h"

int mat[TAM][TAM], sol[TAM][TAM];

int main() {
    int n, m, i, j;
    printf("Digite as linhas e as colunas: ");
    scanf("%d %d", &n, &m);
    if (n < 1 || m < 1 || n > TAM || m > TAM) {
        printf("Tamanho invalido\n");
        return 0;
    }
    srand(time(NULL));
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++) mat[i][j] = rand() % 2;
    mat[0][0] = 0;
    printf("\nLabirinto:\n");
    imprime(mat, n, m);
    if (anda(mat, sol, n, m, 0, 0)) {
        printf("Caminho (1 = o rato passa aqui):\n");
        imprime(sol, n, m);
    } else printf("Nao existe caminho\n");
    return 0;
}
