#ifndef MAZE_H
#define MAZE_H
#include <stdbool.h>
enum { OPEN, BLOCKED, PATH, DEAD };
void print_maze(const int *maze, int n, int m);
bool escape(int *maze, int n, int m, int row, int col);
#endif
