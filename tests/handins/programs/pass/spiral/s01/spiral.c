#include <stdio.h>
#include "spiral.h"

void fillMatrix(int size, int a[size][size])
{
    for (int i = 0; i < size; i++)
        for (int j = 0; j < size; j++)
            a[i][j] = i * size + j + 1;
}

void printSpiral(int size, int a[size][size], int lo, int hi)
{
    if (lo > hi) return;
    for (int j = lo; j < hi; j++) printf("%d ", a[lo][j]);
    for (int i = lo; i < hi; i++) printf("%d ", a[i][hi]);
    for (int j = hi; j > lo; j--) printf("%d ", a[hi][j]);
    for (int i = hi; i > lo; i--) printf("%d ", a[i][lo]);
    printSpiral(size, a, lo + 1, hi - 1);
}
