#include <stdio.h>
#include <stdlib.h>
#include "snail.h"

int main(void)
{
    int n;
    printf("Exponent > ");
    if (scanf("%d", &n) != 1 || n < 1 || n > 14) {
        fputs("expected a number from 1 to 14\n", stderr);
        return EXIT_FAILURE;
    }
    int w = 1 << n;
    int *cells = malloc((size_t)w * w * sizeof *cells);
    if (cells == NULL) return EXIT_FAILURE;
    for (int k = 0; k < w * w; k++) cells[k] = k + 1;
    printf("\n%d x %d matrix, %d elements\n", w, w, w * w);
    snail(cells, w, w);
    free(cells);
    return EXIT_SUCCESS;
}
