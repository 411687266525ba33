/* Lab 6a */
#include <stdio.h>
#include <stdlib.h>
#include "matrix.h"

int main(void)
{
    int n;
    puts("Give the exponent n:");
    if (scanf("%d", &n) != 1 || n <= 0)
    {
        puts("Bad exponent");
        return EXIT_FAILURE;
    }
    Matrix m = matrix_new(n);
    puts("Elements in spiral order:");
    matrix_spiral(m);
    free(m.data);
    return EXIT_SUCCESS;
}
