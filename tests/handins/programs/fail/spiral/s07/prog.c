#include "matrix.h"

int main(void)
{
  int t[LIMIT][LIMIT], n;
  puts("Type n and press enter");
  scanf("%d", &n);
  int dim = 2 * n;
  init(t, dim);
  puts("Result:");
  spiral(t, 0, dim);
  return 0;
}
