#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "maze.h"

int main(void) {
	int n, m;
	puts("===== MOUSE IN A MAZE =====");
	printf("n m: ");
	if (scanf("%d %d", &n, &m) != 2 || n <= 0 || m <= 0) {
		fprintf(stderr, "bad size\n");
		return 1;
	}
	srand((unsigned)time(NULL));
	Maze *z = maze_new(n, m);
	putchar('\n');
	maze_show(z);
	if (maze_solve(z, 0, 0)) {
		printf("Path found (%d cells):\n", z->len);
		for (int i = 0; i < z->len; i++)
			printf("(%d,%d)%s", z->route[i].row, z->route[i].col, i + 1 < z->len ? " -> " : "\n");
	} else
		puts("No path exists.");
	maze_free(z);
	return 0;
}
