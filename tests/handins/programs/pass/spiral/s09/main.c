#include <stdio.h>
#include "funkcje.h"

int main(void) {
    int n;
    printf("Zadanie 1. Podaj n: ");
    scanf("%d", &n);
    int bok = 1 << n;
    printf("\nMacierz %dx%d:\n", bok, bok);
    wypelnij(bok);
    printf("\nSpiralnie (każdy bok w osobnej linii):\n");
    spirala(0, -1, 0, 1, bok, bok - 1);
    return 0;
}
