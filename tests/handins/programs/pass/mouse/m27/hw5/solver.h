#ifndef SOLVER_H
#define SOLVER_H
#include <stdbool.h>
extern int R, C, field[80][80], order[80][80], calls;
bool run(int r, int c, int k);
#endif
