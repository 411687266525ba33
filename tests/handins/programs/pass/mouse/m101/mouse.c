#include <stdio.h>
#include <stdlib.h>
#include "mouse.h"

static int visited[MAX][MAX];

void fill(int a[][MAX], int n, int m) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            a[i][j] = rand() % 2;
}

void show(int a[][MAX], int n, int m) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (a[i][j] == 2) printf("* ");
            else printf("%d ", a[i][j]);
        }
        printf("\n");
    }
}

int findPath(int a[][MAX], int n, int m, int i, int j) {
    if (i < 0 || j < 0 || i >= n || j >= m || a[i][j] || visited[i][j]) return 0;
    visited[i][j] = 1;
    a[i][j] = 2;
    if (i == n - 1 && j == m - 1) return 1;
    for (int di = 1; di >= -1; di--)
        for (int dj = 1; dj >= -1; dj--)
            if (findPath(a, n, m, i + di, j + dj)) return 1;
    a[i][j] = 0;
    return 0;
}
