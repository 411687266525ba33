#ifndef TASK1_H
#define TASK1_H
#include <stdio.h>
#include <stdlib.h>
int power(int base, int e);
void printSpiral(int **arr, int size);
#endif
