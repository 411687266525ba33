#include <stdio.h>
#include <stdlib.h>
#include <time.h>

extern int n, m, len;
extern int field[64][64], px[4096], py[4096];
void generate(void);
int run(int x, int y);
