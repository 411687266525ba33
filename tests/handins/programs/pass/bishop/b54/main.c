#include <stdio.h>
#include "maze.h"

int main(int argc, char **argv)
{
	static struct maze m;

	if (argc != 2) {
		fprintf(stderr, "usage: %s mazefile\n", argv[0]);
		return 2;
	}
	if (maze_read(&m, argv[1]) != 0) {
		fprintf(stderr, "error reading %s\n", argv[1]);
		return 2;
	}
	puts("--- trace ---");
	int ok = maze_solve(&m, m.start_r, m.start_c, 0);
	puts("--- result ---");
	if (ok)
		maze_print(&m);
	else
		puts("There is no way through this maze.");
	return 0;
}
