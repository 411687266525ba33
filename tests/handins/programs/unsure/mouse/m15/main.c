#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "topo.h"

int main(void) {
    srand(time(0));
    puts("Inserisci righe e colonne:");
    scanf("%d %d", &righe, &colonne);
    riempi();
    stampa();
    if (cerca(0, 0)) {
        puts("Percorso tra parentesi quadre:");
        stampa();
    } else
        puts("Nessun percorso possibile.");
    printf("Celle visitate: %d su %d\n", tentativi, righe * colonne);
    return 0;
}
