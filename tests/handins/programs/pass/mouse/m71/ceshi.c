// 测试用，固定的迷宫
#include <stdio.h>
#include "migong.h"

int main()
{
	n = m = 2;
	init();
	mg[1][2] = mg[2][1] = 1;
	printf("%d\n", dfs(1, 1));
	show();
	return 0;
}
