#ifndef MOUSE_H
#define MOUSE_H

enum { OPEN, BLOCKED };
#define MAXDIM 100

void setup(int n, int m);
void print_board(void);
int  step(int r, int c, int depth);
void print_moves(void);

#endif /* MOUSE_H */
