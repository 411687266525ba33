#include <stdio.h>
#include <stdlib.h>
#include "spirale.h"

int **alloca(int dim)
{
	int i, j, cont = 0;
	int **m = (int **)malloc(dim * sizeof(int *));
	for (i = 0; i < dim; i++) {
		m[i] = (int *)malloc(dim * sizeof(int));
		for (j = 0; j < dim; j++)
			m[i][j] = ++cont;
	}
	return m;
}

void stampa_matrice(int **m, int dim)
{
	int i, j;
	for (i = 0; i < dim; i++) {
		for (j = 0; j < dim; j++)
			printf("%d\t", m[i][j]);
		printf("\n");
	}
}

void stampa_spirale(int **m, int alto, int basso, int sx, int dx)
{
	int i;
	if (alto > basso || sx > dx)	/* caso base */
		return;
	for (i = sx; i <= dx; i++)
		printf("%d ", m[alto][i]);
	for (i = alto + 1; i <= basso; i++)
		printf("%d ", m[i][dx]);
	for (i = dx - 1; i >= sx; i--)
		printf("%d ", m[basso][i]);
	for (i = alto + 1; i < basso; i++)	/* lato sinistro */
		printf("%d ", m[i][sx]);
	stampa_spirale(m, alto + 1, basso - 1, sx + 1, dx - 1);
}
