#ifndef MOUSE_H
#define MOUSE_H
#define MAX 100
extern int maze[MAX][MAX], n, m;
void fillMaze(void);
int findPath(int r, int c);
void printMaze(int withPath);
void printSteps(void);
#endif
