#ifndef SPIRAL_H
#define SPIRAL_H
int **makeMatrix(int size);
void spiral(int **a, int lo, int hi);
#endif
