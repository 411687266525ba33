#define DENSITY 0.35

int rows, cols;
int maze[50][50], order[50][50], dead[50][50];

void make_maze() {
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            maze[r][c] = (double)rand() / RAND_MAX < DENSITY;
    maze[0][0] = maze[rows-1][cols-1] = 0;  // keep the doors open
}

int step(int r, int c, int k) {
    if (r < 0 || r >= rows || c < 0 || c >= cols) return 0;
    if (maze[r][c] || order[r][c] || dead[r][c]) return 0;
    order[r][c] = k;
    if (r == rows-1 && c == cols-1) return 1;
    if (step(r, c+1, k+1) || step(r+1, c, k+1) || step(r+1, c+1, k+1) || step(r-1, c+1, k+1) ||
        step(r+1, c-1, k+1) || step(r-1, c, k+1) || step(r, c-1, k+1) || step(r-1, c-1, k+1))
        return 1;
    order[r][c] = 0;
    dead[r][c] = 1;
    return 0;
}

void show(int t[50][50]) {
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) printf("%4d", t[r][c]);
        putchar('\n');
    }
}
