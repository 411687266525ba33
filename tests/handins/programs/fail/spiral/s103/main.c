#include <stdio.h>
#include "matrix.h"

int main(void)
{
	int n;
	printf("n: ");
	scanf("%d", &n);
	if (n < 1) {
		puts("n must be positive");
		return 1;
	}
	int dim = 2 * n;
	int mat[dim][dim];
	populate(dim, mat);
	print_spiral(dim, mat, 0, 0, dim - 1, dim - 1);
	putchar('\n');
	return 0;
}
