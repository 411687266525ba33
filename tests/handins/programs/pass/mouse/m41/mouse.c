#include <stdio.h>
#include <stdlib.h>
#include "mouse.h"

static int visited[MAX][MAX];

void fillMaze(int maze[][MAX], int n, int m)
{
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            maze[i][j] = rand() % 2;
    // the mouse needs somewhere to stand
    maze[0][0] = 0;
    maze[n - 1][m - 1] = 0;
}

void printMaze(int maze[][MAX], int n, int m)
{
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++)
            printf("%d ", maze[i][j]);
        printf("\n");
    }
}

void printSolution(int maze[][MAX], int path[][MAX], int n, int m)
{
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (path[i][j])
                printf("* ");
            else
                printf("%d ", maze[i][j]);
        }
        printf("\n");
    }
}

int findPath(int maze[][MAX], int path[][MAX], int n, int m, int r, int c)
{
    if (r < 0 || c < 0 || r >= n || c >= m)
        return 0;
    if (maze[r][c] == 1 || visited[r][c])
        return 0;
    visited[r][c] = 1;
    path[r][c] = 1;
    if (r == n - 1 && c == m - 1)
        return 1;
    for (int dr = 1; dr >= -1; dr--)
        for (int dc = 1; dc >= -1; dc--)
            if (findPath(maze, path, n, m, r + dr, c + dc))
                return 1;
    path[r][c] = 0;
    return 0;
}
