#include <stdio.h>
#include <stdlib.h>
#include "rato.h"

static int passou[MAX][MAX];

void preenche(int mat[MAX][MAX], int n, int m) {
   for (int i = 0; i < n; i++)
      for (int j = 0; j < m; j++)
         mat[i][j] = rand() % 3 / 2;
   mat[0][0] = 0;
   mat[n-1][m-1] = 0;
}

void imprime(int mat[MAX][MAX], int n, int m) {
   for (int i = 0; i < n; i++) {
      for (int j = 0; j < m; j++)
         printf("[%d]", mat[i][j]);
      printf("\n");
   }
}

int caminho(int mat[MAX][MAX], int n, int m, int l, int c) {
   passou[l][c] = 1;
   mat[l][c] = 2;
   if (l == n-1 && c == m-1)
      return 1;
   // testa os 8 vizinhos
   for (int i = l+1; i >= l-1; i--) {
      for (int j = c+1; j >= c-1; j--) {
         if (i < 0 || j < 0 || i >= n || j >= m) continue;
         if (mat[i][j] == 0 && !passou[i][j])
            return caminho(mat, n, m, i, j);
      }
   }
   mat[l][c] = 0;
   return 0;
}
