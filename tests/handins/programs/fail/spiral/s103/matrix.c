#include <stdio.h>
#include "matrix.h"

void populate(int dim, int mat[dim][dim])
{
	for (int r = 0; r < dim; r++)
		for (int c = 0; c < dim; c++)
			mat[r][c] = r * dim + c + 1;
}

void print_spiral(int dim, int mat[dim][dim], int top, int left, int bottom, int right)
{
	if (top > bottom || left > right)
		return;
	for (int c = left; c <= right; c++)
		printf("%d ", mat[top][c]);
	for (int r = top + 1; r <= bottom; r++)
		printf("%d ", mat[r][right]);
	for (int c = right - 1; c >= left; c--)
		printf("%d ", mat[bottom][c]);
	for (int r = bottom - 1; r > top; r--)
		printf("%d ", mat[r][left]);
	print_spiral(dim, mat, top + 1, left + 1, bottom - 1, right - 1);
}
