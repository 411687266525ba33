void makeArray(int n, int m, int a[n][m]);
void showArray(int n, int m, int a[n][m]);
int move(int n, int m, int a[n][m], int x, int y);
