#include <stdio.h>
#include <stdlib.h>
#include "ex2.h"

int **newBoard(int n, int m)
{
	int **b = malloc(n * sizeof *b);
	for (int i = 0; i < n; i++) {
		b[i] = malloc(m * sizeof **b);
		for (int j = 0; j < m; j++) b[i][j] = rand() % 3 == 0;
	}
	return b;
}

void printBoard(int **b, int n, int m)
{
	printf("    ");
	for (int j = 0; j < m; j++) printf("%3d", j);
	printf("\n    ");
	for (int j = 0; j < m; j++) printf("---");
	for (int i = 0; i < n; i++) {
		printf("\n%2d |", i);
		for (int j = 0; j < m; j++) printf("%3d", b[i][j]);
	}
	printf("\n\n");
}

/* prints the cells while the recursion unwinds, so they come out backwards */
int escape(int **b, int n, int m, int i, int j)
{
	if (i < 0 || i >= n || j < 0 || j >= m || b[i][j]) return 0;
	b[i][j] = 2;
	int out = i == n - 1 && j == m - 1;
	if (out) printf("Path (from the exit back to the entrance):\n");
	for (int k = 8; k >= 0 && !out; k--)
		out = escape(b, n, m, i + k % 3 - 1, j + k / 3 - 1);
	if (out) printf("[%d][%d]\n", i, j);
	return out;
}
