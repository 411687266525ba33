#ifndef MAZE_H
#define MAZE_H

#define LIMIT 512

struct maze {
	int h, w, start_r, start_c;
	char cell[LIMIT][LIMIT];
};

int maze_read(struct maze *m, const char *path);
int maze_solve(struct maze *m, int r, int c, int depth);
void maze_print(const struct maze *m);

#endif
