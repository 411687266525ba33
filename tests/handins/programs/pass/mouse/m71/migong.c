#include <stdio.h>
#include <stdlib.h>
#include "migong.h"

int mg[102][102], n, m;
static int fx[8][2] = {{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1},{-1,0},{-1,1}};

void init(void) // 外面加一圈墙，就不用判断越界
{
	for (int i = 0; i <= n + 1; i++)
		for (int j = 0; j <= m + 1; j++)
			mg[i][j] = (i == 0 || j == 0 || i > n || j > m) ? 1 : rand() % 10 > 5;
	mg[1][1] = mg[n][m] = 0;
}

void show(void)
{
	for (int i = 1; i <= n; i++) {
		for (int j = 1; j <= m; j++)
			printf("%s ", mg[i][j] == 2 ? "★" : mg[i][j] == 1 ? "1" : "0");
		printf("\n");
	}
}

int dfs(int x, int y)
{
	if (mg[x][y]) return 0;
	mg[x][y] = 2;
	if (x == n && y == m) return 1;
	int s = rand() % 8; // 老鼠随机选一个方向开始试
	for (int k = 0; k < 8; k++)
		if (dfs(x + fx[(s + k) % 8][0], y + fx[(s + k) % 8][1])) return 1;
	mg[x][y] = -1;
	return 0;
}
