#include <stdio.h>
#include <stdlib.h>
#include "espiral.h"

int main()
{
    int n;
    printf("Introduce n: ");
    if (scanf("%d", &n) != 1 || n <= 0) { puts("n debe ser positivo"); return 1; }
    int lado = 1 << n, *m = malloc(sizeof(int) * lado * lado);
    for (int i = 0; i < lado * lado; i++) m[i] = i + 1;
    printf("\nRecorrido en espiral\n");
    espiral(m, lado, 0);
    free(m);
    return 0;
}
