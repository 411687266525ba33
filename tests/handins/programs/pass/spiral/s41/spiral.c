// HW3 part 1
#include <stdio.h>
#include <stdlib.h>
#include "spiral.h"

int **createMatrix(int size) {
    int **m = malloc(size * sizeof(int *));
    int value = 1;
    for (int i = 0; i < size; i++) {
        m[i] = malloc(size * sizeof(int));
        for (int j = 0; j < size; j++)
            m[i][j] = value++;
    }
    return m;
}

void printMatrix(int **m, int size) {
    for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++)
            printf("%4d ", m[i][j]);
        printf("\n");
    }
}

// prints the outer ring then recurses on what is inside
void printSpiral(int **m, int lo, int hi) {
    if (lo > hi) return;
    for (int j = lo; j < hi; j++) printf("%d ", m[lo][j]);
    for (int i = lo; i < hi; i++) printf("%d ", m[i][hi]);
    for (int j = hi; j > lo; j--) printf("%d ", m[hi][j]);
    for (int i = hi; i > lo; i--) printf("%d ", m[i][lo]);
    printSpiral(m, lo + 1, hi - 1);
}

void freeMatrix(int **m, int size) {
    for (int i = 0; i < size; i++) free(m[i]);
    free(m);
}
