#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "ex2.h"

int main()
{
	int n, m;
	printf("n = ");
	scanf("%d", &n);
	printf("m = ");
	scanf("%d", &m);
	int b[n][m];
	srand(time(NULL));
	printf("\n");
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < m; j++)
			printf("%d\t", b[i][j] = rand() % 2);
		printf("\n");
	}
	printf("path (from the end to the start):\n");
	if (!walk(n, m, b, 0, 0))
		printf("none\n");
	return 0;
}
