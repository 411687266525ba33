#ifndef PATH_H
#define PATH_H
typedef struct { int rows, cols, *blocked, *step; } Board;
Board board_new(int rows, int cols, int percent);
void board_print(const Board *b);
int board_solve(Board *b, int r, int c, int k);
#endif
