#include <stdio.h>
#include <stdlib.h>
#include "functions.h"

// 0 open, 1 blocked, 2 on path, 3 dead end
void makeArray(int n, int m, int a[n][m]) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            a[i][j] = rand() % 3 == 0;
        }
    }
}

void showArray(int n, int m, int a[n][m]) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (a[i][j] == 2) printf("X\t");
            else if (a[i][j] == 3) printf("0\t");
            else printf("%d\t", a[i][j]);
        }
        printf("\n");
    }
}

int move(int n, int m, int a[n][m], int x, int y) {
    // base case
    if (x == n - 1 && y == m - 1) {
        a[x][y] = 2;
        return 1;
    }
    if (x < 0 || y < 0 || x >= n || y >= m) return 0;
    if (a[x][y] != 0) return 0;

    a[x][y] = 2;
    if (move(n, m, a, x, y + 1)) return 1;     // right
    if (move(n, m, a, x + 1, y + 1)) return 1; // down right
    if (move(n, m, a, x + 1, y)) return 1;     // down
    if (move(n, m, a, x + 1, y - 1)) return 1; // down left
    if (move(n, m, a, x - 1, y + 1)) return 1; // up right
    if (move(n, m, a, x - 1, y)) return 1;     // up
    if (move(n, m, a, x, y - 1)) return 1;     // left
    if (move(n, m, a, x - 1, y - 1)) return 1; // up left
    a[x][y] = 3;
    return 0;
}
