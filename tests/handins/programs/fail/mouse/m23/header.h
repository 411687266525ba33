#include <stdio.h>
#include <stdlib.h>
#include <time.h>
extern int a[50][50], path[50][50], n, m;
int move(int x, int y);
void show(void);
