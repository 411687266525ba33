#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "rato.h"

int main() {
    int n, m;
    printf("Digite linhas e colunas: ");
    scanf("%d %d", &n, &m);
    srand(time(NULL));
    for (int l = 0; l < n; l++)
        for (int c = 0; c < m; c++) mapa[l][c] = rand() % 4 == 0;
    printf("\nLabirinto:\n");
    imprime(n, m);
    if (anda(0, 0, n, m)) {
        printf("Caminho do rato:\n");
        imprime(n, m);
    } else printf("Nao existe caminho.\n");
    return 0;
}
