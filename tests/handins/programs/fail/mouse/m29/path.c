#include "path.h"
int grid[N][N], px[N*N], py[N*N], top;
int dx[8] = {1, 0, 1, -1, 0, -1, 1, -1};
int dy[8] = {1, 1, 0, 0, -1, -1, -1, 1};

int solve(int x, int y, int rows, int cols) {
    if (x < 0 || y < 0 || x >= rows || y >= cols || grid[x][y] != 0) return 0;
    grid[x][y] = 9;
    px[top] = x; py[top] = y; top++;
    if (x == rows - 1 && y == cols - 1) return 1;
    for (int k = 0; k < 7; k++)
        if (solve(x + dx[k], y + dy[k], rows, cols)) return 1;
    top--;
    return 0;
}
