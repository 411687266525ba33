#include <stdio.h>
#include "spiral.h"

int main(void) {
    int n;
    printf("Enter a positive integer n: ");
    if (scanf("%d", &n) != 1 || n < 1) {
        printf("Invalid input.\n");
        return 1;
    }
    int size = 1 << n;
    int **m = createMatrix(size);
    printf("\nThe %d x %d matrix:\n", size, size);
    printMatrix(m, size);
    printf("\nSpiral order:\n");
    printSpiral(m, 0, size - 1);
    printf("\n");
    freeMatrix(m, size);
    return 0;
}
