#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "migong.h"

int main()
{
	srand((unsigned)time(NULL));
	printf("请输入行数和列数：");
	scanf("%d%d", &n, &m);
	init();
	printf("\n迷宫如下：\n");
	show();
	if (dfs(1, 1)) {
		printf("找到通路：\n");
		show();
	} else printf("没有通路！\n");
	return 0;
}
