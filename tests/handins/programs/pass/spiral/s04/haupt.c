#include <stdio.h>
#include <stdlib.h>
#include "spirale.h"

int main(void)
{
    int n;
    printf("Bitte n eingeben: ");
    if (scanf("%d", &n) != 1 || n < 1) { puts("Ungültige Eingabe"); return 1; }
    int seite = 1 << n, *m = erzeuge(seite);
    printf("\nSpirale der Zahlen 1 bis %d\n", seite * seite);
    ring(m, seite, 0);
    free(m);
    return 0;
}
