#include <stdio.h>
#include "rato.h"

int passou[TAM][TAM];

void imprime(int mat[TAM][TAM], int n, int m) {
    int i, j;
    for (i = 0; i < n; i++) {
        printf("|");
        for (j = 0; j < m; j++) printf(" %d", mat[i][j]);
        printf(" |\n");
    }
}

int anda(int mat[TAM][TAM], int sol[TAM][TAM], int n, int m, int i, int j) {
    if (i < 0 || j < 0 || i >= n || j >= m) return 0;
    if (mat[i][j] == 1 || passou[i][j] == 1) return 0;
    passou[i][j] = 1;
    if ((i == n-1 && j == m-1) ||
        anda(mat, sol, n, m, i+1, j+1) || anda(mat, sol, n, m, i+1, j) ||
        anda(mat, sol, n, m, i, j+1)   || anda(mat, sol, n, m, i+1, j-1) ||
        anda(mat, sol, n, m, i-1, j+1) || anda(mat, sol, n, m, i, j-1) ||
        anda(mat, sol, n, m, i-1, j)   || anda(mat, sol, n, m, i-1, j-1)) {
        sol[i][j] = 1;
        return 1;
    }
    return 0;
}
