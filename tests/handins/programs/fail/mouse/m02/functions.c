#include "header.h"

int n, m, len;
int field[64][64], px[4096], py[4096];
int dx[8] = {0, 1, 1, 1, 0, -1, -1, -1};
int dy[8] = {1, 1, 0, -1, -1, -1, 0, 1};

void generate(void) {
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < m; j++) {
			field[i][j] = rand() % 10 < 3;
			printf("%2d", field[i][j]);
		}
		puts("");
	}
}

int run(int x, int y) {
	field[x][y] = -1;
	px[len] = x; py[len] = y; len++;
	if (x == n-1 && y == m-1) return 1;
	for (int k = 0; k < 8; k++) {
		int a = x + dx[k], b = y + dy[k];
		if (a >= 0 && a < n && b >= 0 && b < m && field[a][b] == 0 && run(a, b))
			return 1;
	}
	len--;
	return 0;
}
