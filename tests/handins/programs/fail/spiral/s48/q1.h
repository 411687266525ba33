#ifndef Q1_H
#define Q1_H

int sideLength(int n);
void fillArray(int *arr, int side);
void printRing(int *arr, int side, int ring);

#endif
