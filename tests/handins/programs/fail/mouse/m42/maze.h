#ifndef MAZE_H
#define MAZE_H
typedef struct { int row, col; } Cell;
typedef struct {
	int n, m, len;
	int **grid;
	Cell *route;
} Maze;

Maze *maze_new(int n, int m);
void maze_show(const Maze *z);
int maze_solve(Maze *z, int row, int col);
void maze_free(Maze *z);
#endif
