#ifndef EX2_H
#define EX2_H
int **newBoard(int n, int m);
void printBoard(int **b, int n, int m);
int escape(int **b, int n, int m, int i, int j);
#endif
