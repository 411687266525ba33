#include <stdio.h>
#include "q1.h"

int main() {
	int n, side = 1;
	printf("n = ");
	scanf("%d", &n);
	while (n--) side *= 2;
	printf("\nOriginal matrix:\n");
	build(side);
	printf("In spiral order:\n");
	around(0, side - 1, 0, side - 1);
	printf("\n");
	return 0;
}
