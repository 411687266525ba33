#include <stdio.h>
#include <stdlib.h>
#include "raton.h"

/* 0 libre, 1 muro, 2 camino, 3 descartada */
void generar(int n, int m, int t[n][m]) {
  for (int f = 0; f < n; f++)
    for (int c = 0; c < m; c++) t[f][c] = rand() % 100 < 40;
}

void mostrar(int n, int m, int t[n][m]) {
  for (int f = 0; f < n; f++) {
    for (int c = 0; c < m; c++) printf(" %c", "01X0"[t[f][c]]);
    putchar('\n');
  }
}

int buscar(int n, int m, int t[n][m], int f, int c) {
  static const int mov[8][2] = {{1,1},{0,1},{1,0},{-1,1},{1,-1},{0,-1},{-1,0},{-1,-1}};
  if (f < 0 || f >= n || c < 0 || c >= m || t[f][c] != 0) return 0;
  t[f][c] = 2;
  if (f == n - 1 && c == m - 1) return 1;
  for (int k = 0; k < 8; k++)
    if (buscar(n, m, t, f + mov[k][0], c + mov[k][1])) return 1;
  t[f][c] = 3;
  return 0;
}
