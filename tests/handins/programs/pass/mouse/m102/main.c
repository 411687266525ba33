#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "topo.h"

int main()
{
    int n, m;
    srand(time(0));
    printf("Numero di righe: ");
    scanf("%d", &n);
    printf("Numero di colonne: ");
    scanf("%d", &m);
    int **t = crea(n, m);
    putchar('\n');
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) printf("%2d", t[i][j]);
        putchar('\n');
    }
    if (cerca(t, n, m, 0, 0)) puts("\nIl topo e' uscito! (percorso a ritroso)");
    else puts("Nessun percorso.");
    libera(t, n);
    return 0;
}
