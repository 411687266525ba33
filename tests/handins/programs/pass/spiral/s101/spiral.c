#include <stdio.h>
#include <stdlib.h>
#include "spiral.h"

int **makeMatrix(int size) {
    int **a = malloc(size * sizeof(int *));
    int next = 1;
    for (int i = 0; i < size; i++) {
        a[i] = malloc(size * sizeof(int));
        for (int j = 0; j < size; j++) a[i][j] = next++;
    }
    return a;
}

// prints one ring, then the ones inside it
void spiral(int **a, int lo, int hi) {
    if (lo > hi) return;
    for (int j = lo; j < hi; j++) printf("%d ", a[lo][j]);
    for (int i = lo; i < hi; i++) printf("%d ", a[i][hi]);
    for (int j = hi; j > lo; j--) printf("%d ", a[hi][j]);
    for (int i = hi; i > lo; i--) printf("%d ", a[i][lo]);
    spiral(a, lo + 1, hi - 1);
}
