#include <stdio.h>
#define LIMIT 100
void init(int t[][LIMIT], int dim);
void spiral(int t[][LIMIT], int off, int dim);
