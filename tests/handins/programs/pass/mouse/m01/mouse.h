#ifndef MOUSE_H
#define MOUSE_H
#define MAX 100
void fill(int a[][MAX], int n, int m);
void print(int a[][MAX], int n, int m);
int findPath(int a[][MAX], int n, int m, int i, int j);
#endif
