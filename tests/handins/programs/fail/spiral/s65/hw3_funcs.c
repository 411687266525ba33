#include <stdlib.h>
#include "hw3.h"

int **newMatrix(int len) {
    int **mat = malloc(len * sizeof(int *));
    for (int i = 0; i < len; i++) {
        mat[i] = malloc(len * sizeof(int));
        for (int j = 0; j < len; j++) mat[i][j] = i * len + j + 1;
    }
    return mat;
}

void printSpiral(FILE *out, int **mat, int start, int len) {
    if (len < 2) return;
    int end = start + len - 1, i;
    for (i = start; i < end; i++) fprintf(out, "%d\t", mat[start][i]);
    for (i = start; i < end; i++) fprintf(out, "%d\t", mat[i][end]);
    for (i = end; i > start; i--) fprintf(out, "%d\t", mat[end][i]);
    for (i = end; i > start; i--) fprintf(out, "%d\t", mat[i][start]);
    printSpiral(out, mat, start + 1, len / 2); // the smaller square inside
}
