#ifndef MIGONG_H
#define MIGONG_H
extern int mg[102][102], n, m;
void init(void);
void show(void);
int dfs(int x, int y);
#endif
