#pragma once
typedef struct { int rows, cols; char *wall, *seen; } Maze;
Maze maze_random(int rows, int cols);
void maze_print(const Maze *z);
int maze_back(Maze *z, int r, int c);
