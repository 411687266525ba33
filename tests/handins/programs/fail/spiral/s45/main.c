/* Esercizio spirale */
#include <stdio.h>
#include <stdlib.h>
#include "spirale.h"

int main(void)
{
	int n, dim, i;
	int **m;

	do {
		printf("Inserisci n (positivo): ");
		if (scanf("%d", &n) != 1)
			return 1;
	} while (n <= 0);

	dim = 1 << n;
	m = alloca(dim);
	printf("Matrice di partenza:\n");
	stampa_matrice(m, dim);
	printf("Stampa a spirale:\n");
	stampa_spirale(m, 0, dim - 1, 0, dim - 1);
	printf("\n");

	for (i = 0; i < dim; i++)
		free(m[i]);
	free(m);
	return 0;
}
