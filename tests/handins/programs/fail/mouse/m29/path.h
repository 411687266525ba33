#define N 40
extern int grid[N][N], px[N*N], py[N*N], top;
int solve(int x, int y, int rows, int cols);
