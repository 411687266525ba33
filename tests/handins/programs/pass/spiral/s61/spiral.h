#ifndef SPIRAL_H
#define SPIRAL_H
void spiral(int size, int a[size][size], int lo, int hi);
#endif
