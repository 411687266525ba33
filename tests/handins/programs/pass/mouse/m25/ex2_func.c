#include <stdio.h>
#include "ex2.h"

int walk(int n, int m, int b[n][m], int i, int j)
{
	if (i < 0 || j < 0 || i == n || j == m || b[i][j] != 0)
		return 0;
	b[i][j] = -1;
	if ((i == n-1 && j == m-1)
	    || walk(n, m, b, i+1, j+1) || walk(n, m, b, i+1, j) || walk(n, m, b, i, j+1)
	    || walk(n, m, b, i-1, j+1) || walk(n, m, b, i+1, j-1) || walk(n, m, b, i-1, j)
	    || walk(n, m, b, i, j-1) || walk(n, m, b, i-1, j-1)) {
		printf("[%d,%d]\n", i, j);
		return 1;
	}
	return 0;
}
