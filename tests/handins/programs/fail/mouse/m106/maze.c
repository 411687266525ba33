#include <stdio.h>
#include "maze.h"

void print_maze(const int *maze, int n, int m)
{
    for (int i = 0; i < n * m; i++)
        printf("%c%c", "01X0"[maze[i]], (i + 1) % m ? ' ' : '\n');
}

bool escape(int *maze, int n, int m, int row, int col)
{
    if (row < 0 || row >= n || col < 0 || col >= m)
        return false;
    int *here = &maze[row * m + col];
    if (row == n - 1 && col == m - 1) {
        *here = PATH;
        return true;
    }
    if (*here != OPEN)
        return false;
    *here = PATH;
    for (int a = 1; a > -2; a--)
        for (int b = 1; b > -2; b--)
            if ((a || b) && escape(maze, n, m, row + a, col + b))
                return true;
    *here = DEAD;
    return false;
}
