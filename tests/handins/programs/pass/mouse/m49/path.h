#ifndef PATH_H
#define PATH_H
#define LIM 64
struct pos { int r, c, next; };
void init(int g[LIM][LIM], int n, int m);
int search(int g[LIM][LIM], int n, int m, struct pos *st);
#endif
