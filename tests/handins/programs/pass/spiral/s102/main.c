#include <stdio.h>
#include <stdlib.h>
#include "espiral.h"

int main()
{
    int n, lado = 1;
    do {
        printf("Introduce n (mayor que 0): ");
        if (scanf("%d", &n) != 1) return 1;
    } while (n < 1);
    while (n--) lado *= 2;
    int *m = malloc(sizeof(int) * lado * lado);
    llenar(m, lado);
    printf("\nMatriz de %dx%d:\n", lado, lado);
    for (int i = 0; i < lado * lado; i++)
        printf("%5d%s", m[i], i % lado == lado - 1 ? "\n" : "");
    printf("En espiral:\n");
    espiral(m, lado, 0);
    free(m);
    return 0;
}
