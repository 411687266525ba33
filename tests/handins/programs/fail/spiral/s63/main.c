#include <stdio.h>
#include "fonctions.h"

int main(void)
{
	int n;
	printf("#### TP 4 - Exercice 1 : la spirale ####\n");
	printf("Exemple : pour n = 1 on obtient 1 2 4 3\n\n");
	printf("Entrez n (entre 1 et 8) : ");
	if (scanf("%d", &n) != 1 || n < 1 || n > 8)
		return 1;
	remplir(1 << n);
	printf("\nResultat :\n");
	spirale(0, (1 << n) - 1, 0, (1 << n) - 1);
	printf("\n");
	return 0;
}
