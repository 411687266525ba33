#include <stdio.h>
#include "fonctions.h"

static int mat[256][256];

void remplir(int cote)
{
	int i, j, v = 1;
	for (i = 0; i < cote; i++)
		for (j = 0; j < cote; j++)
			mat[i][j] = v++;
}

void spirale(int haut, int bas, int gauche, int droite)
{
	int k;
	if (haut > bas)
		return;
	for (k = gauche; k <= droite; k++) printf("%d ", mat[haut][k]);
	for (k = haut + 1; k <= bas; k++) printf("%d ", mat[k][droite]);
	for (k = droite - 1; k >= gauche; k--) printf("%d ", mat[bas][k]);
	for (k = haut + 1; k < bas; k++) printf("%d ", mat[k][gauche]);
	spirale(haut + 1, bas - 1, gauche + 1, droite - 1);
}
