int walk(int n, int m, int b[n][m], int i, int j);
