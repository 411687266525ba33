#ifndef MOUSE_H
#define MOUSE_H

#define MAX 50

void fillMaze(int maze[][MAX], int n, int m);
void printMaze(int maze[][MAX], int n, int m);
void printSolution(int maze[][MAX], int path[][MAX], int n, int m);
int findPath(int maze[][MAX], int path[][MAX], int n, int m, int r, int c);

#endif
