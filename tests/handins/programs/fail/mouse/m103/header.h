#include <stdio.h>
#include <stdlib.h>
#include <time.h>

extern int grid[100][100], n, m;
void generate(void);
int run(int x, int y);
void printRoute(void);
