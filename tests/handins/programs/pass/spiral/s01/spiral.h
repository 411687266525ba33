#ifndef SPIRAL_H
#define SPIRAL_H
void fillMatrix(int size, int a[size][size]);
void printSpiral(int size, int a[size][size], int lo, int hi);
#endif
