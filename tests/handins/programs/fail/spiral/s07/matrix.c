#include "matrix.h"

void init(int t[][LIMIT], int dim)
{
  for (int k = 0; k < dim * dim; k++) t[k / dim][k % dim] = k + 1;
}

void spiral(int t[][LIMIT], int off, int dim)
{
  if (dim == 0) return;
  int e = off + dim - 1;
  for (int k = 0; k < dim - 1; k++) printf("%d\n", t[off][off + k]);
  for (int k = 0; k < dim - 1; k++) printf("%d\n", t[off + k][e]);
  for (int k = 0; k < dim - 1; k++) printf("%d\n", t[e][e - k]);
  for (int k = 0; k < dim - 1; k++) printf("%d\n", t[e - k][off]);
  spiral(t, off + 1, dim - 2);
}
