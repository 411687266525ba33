#include <stdio.h>
#include <stdlib.h>
#include "maze.h"

Maze maze_random(int rows, int cols)
{
    Maze z = { rows, cols, malloc(rows * cols), calloc(rows * cols, 1) };
    for (int i = 0; i < rows * cols; i++) z.wall[i] = rand() % 100 < 35;
    z.wall[0] = z.wall[rows * cols - 1] = 0; /* keep entrance and exit open */
    return z;
}

void maze_print(const Maze *z)
{
    for (int r = 0; r < z->rows; r++) {
        printf("|");
        for (int c = 0; c < z->cols; c++) printf(" %d", z->wall[r * z->cols + c]);
        printf(" |\n");
    }
}

/* searches from the exit so the steps print in order as the calls return */
int maze_back(Maze *z, int r, int c)
{
    int k = r * z->cols + c, len = 0;
    if (r < 0 || c < 0 || r >= z->rows || c >= z->cols || z->wall[k] || z->seen[k]) return 0;
    z->seen[k] = 1;
    if (k != 0) {
        for (int d = 0; d < 9 && !len; d++) len = maze_back(z, r + d / 3 - 1, c + d % 3 - 1);
        if (!len) return 0;
    }
    printf("Step %d: row %d, column %d\n", len + 1, r + 1, c + 1);
    return len + 1;
}
