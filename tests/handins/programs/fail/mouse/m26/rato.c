#include <stdio.h>
#include "rato.h"
int mapa[T][T], marca[T][T];

int anda(int l, int c, int n, int m) {
    if (l < 0 || c < 0 || l >= m || c >= n) return 0;
    if (mapa[l][c] || marca[l][c]) return 0;
    marca[l][c] = 1;
    if (l == n - 1 && c == m - 1) return 1;
    for (int a = 1; a > -2; a--)
        for (int b = 1; b > -2; b--)
            if (anda(l + a, c + b, n, m)) return 1;
    marca[l][c] = 2; // beco sem saida
    return 0;
}

void imprime(int n, int m) {
    for (int l = 0; l < n; l++) {
        for (int c = 0; c < m; c++) printf("%c ", marca[l][c] == 1 ? 'R' : '0' + mapa[l][c]);
        printf("\n");
    }
}
