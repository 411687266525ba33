#include <stdio.h>
#include <stdlib.h>
#include "spiral.h"

int main(void) {
    int n;
    printf("Enter a positive integer: ");
    if (scanf("%d", &n) != 1 || n <= 0) {
        printf("That is not a positive integer.\n");
        return 1;
    }
    int size = 1 << n;
    int **a = makeMatrix(size);
    printf("Spiral order: ");
    spiral(a, 0, size - 1);
    printf("\n");
    for (int i = 0; i < size; i++) free(a[i]);
    free(a);
    return 0;
}
