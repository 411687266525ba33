#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "topo.h"

int main()
{
    srand((unsigned)time(0));
    printf("Numero di righe: ");
    scanf("%d", &righe);
    printf("Numero di colonne: ");
    scanf("%d", &colonne);
    puts("Labirinto generato:");
    genera();
    if (!cerca(0, 0, 0)) puts("Il topo non riesce a uscire.");
    return 0;
}
