#include <stdio.h>
int **newMatrix(int len);
void printSpiral(FILE *out, int **mat, int start, int len);
