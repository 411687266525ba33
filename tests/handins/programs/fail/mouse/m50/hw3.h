#ifndef HW3_H
#define HW3_H
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define SIZE 30
void randomize(int a[SIZE][SIZE], int n, int m);
void display(int a[SIZE][SIZE], int n, int m);
int mouse(int a[SIZE][SIZE], int sol[SIZE][SIZE], int i, int j, int n, int m);
#endif
