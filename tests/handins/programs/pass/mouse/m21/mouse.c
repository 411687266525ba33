#include <stdio.h>
#include <stdlib.h>
#include "mouse.h"

static int visited[MAX][MAX];

void fillMaze(int maze[][MAX], int n, int m) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) maze[i][j] = rand() % 2;
}

void printMaze(int maze[][MAX], int n, int m) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) printf("%d ", maze[i][j]);
        printf("\n");
    }
}

int findPath(int maze[][MAX], int n, int m, int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= m || maze[r][c] == 1 || visited[r][c]) return 0;
    visited[r][c] = 1;
    maze[r][c] = 2;
    if (r == n - 1 && c == m - 1) return 1;
    for (int i = 1; i >= -1; i--)
        for (int j = 1; j >= -1; j--)
            if (findPath(maze, n, m, r + i, c + j)) return 1;
    maze[r][c] = 0;
    return 0;
}
