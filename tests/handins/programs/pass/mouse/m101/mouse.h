#ifndef MOUSE_H
#define MOUSE_H
#define MAX 50
void fill(int a[][MAX], int n, int m);
void show(int a[][MAX], int n, int m);
int findPath(int a[][MAX], int n, int m, int i, int j);
#endif
