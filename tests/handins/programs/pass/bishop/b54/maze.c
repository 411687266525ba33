#include <stdio.h>
#include <string.h>
#include "maze.h"

#define ON_PATH 'O'
#define DEAD '-'	/* only used inside, printed as a space */

int maze_read(struct maze *m, const char *path)
{
	FILE *f = fopen(path, "r");
	if (!f)
		return -1;
	while (m->h < LIMIT && fscanf(f, "%511[^\r\n]%*[\r\n]", m->cell[m->h]) == 1) {
		char *s = strchr(m->cell[m->h], 's');
		if (s) {
			m->start_r = m->h;
			m->start_c = s - m->cell[m->h];
		}
		m->h++;
	}
	m->w = strlen(m->cell[0]);
	fclose(f);
	return 0;
}

int maze_solve(struct maze *m, int r, int c, int depth)
{
	static const int d[4][2] = { {-1, 1}, {-1, -1}, {1, -1}, {1, 1} };
	char *here = &m->cell[r][c];

	printf("%*stry r%d c%d\n", 2 * depth, "", r, c);
	if (*here == 'e')
		return 1;
	if (*here == ' ')
		*here = ON_PATH;
	for (int i = 0; i < 4; i++) {
		int nr = r + d[i][0], nc = c + d[i][1];
		if (nr < 0 || nc < 0 || nr >= m->h || nc >= m->w)
			continue;
		char next = m->cell[nr][nc];
		if ((next == ' ' || next == 'e') && maze_solve(m, nr, nc, depth + 1))
			return 1;
	}
	if (*here == ON_PATH)
		*here = DEAD;
	return 0;
}

void maze_print(const struct maze *m)
{
	for (int r = 0; r < m->h; r++) {
		for (int c = 0; c < m->w; c++)
			putchar(m->cell[r][c] == DEAD ? ' ' : m->cell[r][c]);
		putchar('\n');
	}
}
