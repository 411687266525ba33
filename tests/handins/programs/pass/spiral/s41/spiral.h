#ifndef SPIRAL_H
#define SPIRAL_H

int **createMatrix(int size);
void printMatrix(int **m, int size);
void printSpiral(int **m, int lo, int hi);
void freeMatrix(int **m, int size);

#endif
