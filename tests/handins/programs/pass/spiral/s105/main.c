#include <stdio.h>
#include <stdlib.h>
#include "spirale.h"

int main(void) {
    int n;
    printf("Bitte n eingeben: ");
    if (scanf("%d", &n) != 1 || n < 1) {
        printf("Ungueltige Eingabe\n");
        return 1;
    }
    Matrix m = anlegen(n);
    printf("\nSpirale (von innen nach aussen):\n");
    vonInnen(&m, 0);
    free(m.werte);
    return 0;
}
