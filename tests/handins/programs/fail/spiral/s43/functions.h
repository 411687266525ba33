#ifndef FUNCTIONS_H
#define FUNCTIONS_H
void fill(int size, int a[size][size]);
void spiral(int size, int a[size][size], int start, int len);
#endif
