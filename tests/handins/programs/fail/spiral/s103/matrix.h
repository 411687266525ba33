#ifndef MATRIX_H
#define MATRIX_H
void populate(int dim, int mat[dim][dim]);
void print_spiral(int dim, int mat[dim][dim], int top, int left, int bottom, int right);
#endif
