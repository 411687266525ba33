#include <stdio.h>
#include <stdlib.h>
#include "maus.h"

int **feld_anlegen(int n, int m) {
    int **feld = malloc(n * sizeof(int *));
    for (int z = 0; z < n; z++) feld[z] = calloc(m, sizeof(int));
    return feld;
}

void feld_freigeben(int **feld, int n) {
    for (int z = 0; z < n; z++) free(feld[z]);
    free(feld);
}

void feld_fuellen(int **feld, int n, int m) {
    for (int z = 0; z < n; z++)
        for (int s = 0; s < m; s++) feld[z][s] = rand() % 2;
    feld[0][0] = 0;
    feld[n - 1][m - 1] = 0;
}

void feld_ausgeben(int **feld, int n, int m) {
    for (int z = 0; z < n; z++) {
        for (int s = 0; s < m; s++) printf("%3d", feld[z][s]);
        printf("\n");
    }
}

void weg_ausgeben(int **feld, int **weg, int n, int m) {
    for (int z = 0; z < n; z++) {
        for (int s = 0; s < m; s++) {
            if (weg[z][s] > 0) printf("%4d", weg[z][s]);
            else printf("%4c", feld[z][s] ? '#' : '.');
        }
        printf("\n");
    }
}

/* weg: 0 = unbesucht, -1 = Sackgasse, sonst Nummer des Schritts */
int suche(int **feld, int **weg, int n, int m, int z, int s, int schritt) {
    static const int richtung[8][2] = {{1,1},{1,0},{0,1},{1,-1},{-1,1},{0,-1},{-1,0},{-1,-1}};
    if (z < 0 || s < 0 || z >= n || s >= m || feld[z][s] || weg[z][s]) return 0;
    weg[z][s] = schritt;
    if (z == n - 1 && s == m - 1) return 1;
    for (int i = 0; i < 8; i++)
        if (suche(feld, weg, n, m, z + richtung[i][0], s + richtung[i][1], schritt + 1)) return 1;
    weg[z][s] = -1;
    return 0;
}
