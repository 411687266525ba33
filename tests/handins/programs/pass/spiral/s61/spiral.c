#include <stdio.h>
#include "spiral.h"

void spiral(int size, int a[size][size], int lo, int hi)
{
    if (lo > hi)
        return;
    printf("Ring %d: ", lo + 1);
    for (int j = lo; j < hi; j++) printf("%d ", a[lo][j]);
    for (int i = lo; i < hi; i++) printf("%d ", a[i][hi]);
    for (int j = hi; j > lo; j--) printf("%d ", a[hi][j]);
    for (int i = hi; i > lo; i--) printf("%d ", a[i][lo]);
    printf("\n");
    spiral(size, a, lo + 1, hi - 1);
}
