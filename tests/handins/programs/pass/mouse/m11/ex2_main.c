#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "ex2.h"

int main(void)
{
	int n, m;
	srand(time(0));
	puts("Please enter the size of the board");
	scanf("%d %d", &n, &m);
	int **b = newBoard(n, m);
	printBoard(b, n, m);
	if (b[0][0]) puts("The entrance is blocked.");
	else if (b[n-1][m-1]) puts("The exit is blocked.");
	else if (!escape(b, n, m, 0, 0)) puts("Walls cut the mouse off from the exit.");
	for (int i = 0; i < n; i++) free(b[i]);
	free(b);
	return 0;
}
