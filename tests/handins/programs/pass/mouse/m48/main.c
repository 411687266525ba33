/* Blatt 5, Aufgabe 2 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "maus.h"

int main(void) {
    int n = 0, m = 0;
    printf("*** Maus im Labyrinth ***\nZeilen: ");
    scanf("%d", &n);
    printf("Spalten: ");
    scanf("%d", &m);
    if (n < 1 || m < 1) {
        printf("Ungueltige Eingabe!\n");
        return 1;
    }
    srand(time(NULL));
    int **feld = feld_anlegen(n, m), **weg = feld_anlegen(n, m);
    feld_fuellen(feld, n, m);
    printf("\nLabyrinth %d x %d:\n", n, m);
    feld_ausgeben(feld, n, m);
    if (suche(feld, weg, n, m, 0, 0, 1)) {
        printf("\nWeg gefunden (Schritte nummeriert):\n");
        weg_ausgeben(feld, weg, n, m);
    } else {
        printf("\nEs gibt leider keinen Weg.\n");
    }
    feld_freigeben(feld, n);
    feld_freigeben(weg, n);
    return 0;
}
