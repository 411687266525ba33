#include <stdio.h>
#include "q1.h"

int mat[128][128];

void build(int side) {
	int v = 1;
	for (int i = 0; i < side; i++) {
		for (int j = 0; j < side; j++) {
			mat[i][j] = v++;
			printf("%5d", mat[i][j]);
		}
		printf("\n");
	}
}

void around(int top, int bottom, int left, int right) {
	int k;
	if (top > bottom) return;
	for (k = left; k <= right; k++) printf("%d, ", mat[top][k]);
	for (k = top + 1; k <= bottom; k++) printf("%d, ", mat[k][right]);
	for (k = right - 1; k >= left; k--) printf("%d, ", mat[bottom][k]);
	for (k = bottom - 1; k >= top; k--) printf("%d, ", mat[k][left]);
	around(top + 1, bottom - 1, left + 1, right - 1);
}
