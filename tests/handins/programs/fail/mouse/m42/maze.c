#include <stdio.h>
#include <stdlib.h>
#include "maze.h"

/* clockwise from east */
static const int DR[8] = {0, 1, 1, 1, 0, -1, -1, -1};
static const int DC[8] = {1, 1, 0, -1, -1, -1, 0, -1};

Maze *maze_new(int n, int m) {
	Maze *z = malloc(sizeof *z);
	z->n = n; z->m = m; z->len = 0;
	z->route = malloc(n * m * sizeof(Cell));
	z->grid = malloc(n * sizeof(int *));
	for (int i = 0; i < n; i++) {
		z->grid[i] = malloc(m * sizeof(int));
		for (int j = 0; j < m; j++) z->grid[i][j] = rand() % 2;
	}
	z->grid[0][0] = z->grid[n-1][m-1] = 0;
	return z;
}

void maze_show(const Maze *z) {
	for (int i = 0; i < z->n; i++) {
		for (int j = 0; j < z->m; j++) printf("%2d", z->grid[i][j]);
		putchar('\n');
	}
}

int maze_solve(Maze *z, int row, int col) {
	if (row < 0 || row >= z->n || col < 0 || col >= z->m || z->grid[row][col]) return 0;
	z->grid[row][col] = 2; /* been here */
	z->route[z->len++] = (Cell){row, col};
	if (row == z->n - 1 && col == z->m - 1) return 1;
	for (int k = 0; k < 8; k++)
		if (maze_solve(z, row + DR[k], col + DC[k])) return 1;
	z->len--;
	return 0;
}

void maze_free(Maze *z) {
	for (int i = 0; i < z->n; i++) free(z->grid[i]);
	free(z->grid); free(z->route); free(z);
}
