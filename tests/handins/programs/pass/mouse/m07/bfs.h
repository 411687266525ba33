#ifndef BFS_H
#define BFS_H
/* fills next[] with the cell to go to from each cell; returns 1 if cell 0 gets to the goal */
int shortest(const int *cells, int n, int m, int *next);
#endif
