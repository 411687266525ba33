#include <stdio.h>
#include "spiral.h"

int main(void) {
    int n;
    printf("Enter a positive integer n: ");
    scanf("%d", &n);
    int size = 1 << n;
    int **a = makeMatrix(size);
    printf("The %d x %d matrix:\n", size, size);
    for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++) printf("%5d", a[i][j]);
        printf("\n");
    }
    printf("Spiral order:\n");
    spiral(a, 0, size - 1);
    printf("\n");
    return 0;
}
