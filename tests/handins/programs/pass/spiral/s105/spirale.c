#include <stdio.h>
#include <stdlib.h>
#include "spirale.h"

Matrix anlegen(int n) {
    Matrix m = { 1 << n, NULL };
    long anzahl = (long)m.breite * m.breite;
    m.werte = calloc(anzahl, sizeof(long));
    if (!m.werte) {
        fprintf(stderr, "Kein Speicher\n");
        exit(1);
    }
    for (long i = 0; i < anzahl; i++) m.werte[i] = i + 1;
    return m;
}

static void zeige(const Matrix *m, int z, int s) {
    printf("%ld\n", m->werte[(long)z * m->breite + s]);
}

/* Spirale von der Mitte nach aussen */
void vonInnen(const Matrix *m, int rand) {
    int ende = m->breite - 1 - rand;
    if (rand > ende) return;
    vonInnen(m, rand + 1);
    for (int z = rand + 1; z <= ende; z++) zeige(m, z, rand);
    for (int s = rand + 1; s <= ende; s++) zeige(m, ende, s);
    for (int z = ende - 1; z >= rand; z--) zeige(m, z, ende);
    for (int s = ende - 1; s >= rand; s--) zeige(m, rand, s);
}
