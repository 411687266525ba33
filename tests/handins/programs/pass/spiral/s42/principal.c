#include <stdio.h>
#include <stdlib.h>
#include "espiral.h"

int main()
{
    int n = 0, lado = 1;
    printf("Digite o valor de n: ");
    if (scanf("%d", &n) != 1 || n <= 0) {
        printf("n deve ser positivo!\n");
        return 1;
    }
    for (int i = 0; i < n; i++)
        lado *= 2;
    int *mat = malloc(sizeof(int) * lado * lado);
    if (mat == NULL) {
        printf("Memória insuficiente\n");
        return 1;
    }
    preencher(mat, lado);
    printf("\nMatriz em espiral (sentido anti-horário):\n");
    espiral(mat, lado, 0);
    free(mat);
    return 0;
}
