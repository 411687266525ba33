#include <stdio.h>
#include <stdlib.h>
#include "mouse.h"

int maze[MAX][MAX], n, m;
static int visited[MAX][MAX], onPath[MAX][MAX], steps[MAX * MAX], count;

void fillMaze(void)
{
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            maze[i][j] = rand() % 2;
    maze[0][0] = maze[n - 1][m - 1] = 0;
}

int findPath(int r, int c)
{
    if (r < 0 || c < 0 || r >= n || c >= m || maze[r][c] || visited[r][c])
        return 0;
    visited[r][c] = onPath[r][c] = 1;
    steps[count++] = r * m + c;
    if (r == n - 1 && c == m - 1)
        return 1;
    for (int i = 1; i >= -1; i--)
        for (int j = 1; j >= -1; j--)
            if (findPath(r + i, c + j))
                return 1;
    onPath[r][c] = 0;
    count--;
    return 0;
}

void printMaze(int withPath)
{
    for (int i = 0; i < n; i++, printf("\n"))
        for (int j = 0; j < m; j++)
            if (i == 0 && j == 0) printf("M ");
            else if (i == n - 1 && j == m - 1) printf("C ");
            else if (withPath && onPath[i][j]) printf("* ");
            else printf("%d ", maze[i][j]);
}

void printSteps(void)
{
    for (int i = 0; i < count; i++)
        printf("(%d,%d)%s", steps[i] / m + 1, steps[i] % m + 1, i + 1 < count ? " -> " : "\n");
}
