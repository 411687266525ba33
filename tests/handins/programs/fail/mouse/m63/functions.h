#define SIZE 60
void makeGrid(int g[][SIZE], int n, int m);
void showGrid(int g[][SIZE], int n, int m);
int walk(int g[][SIZE], int n, int m, int x, int y);
