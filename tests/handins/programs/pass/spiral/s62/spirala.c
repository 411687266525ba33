#include <stdio.h>
#include <stdlib.h>
#include "spirala.h"

int *utworz(int bok) {
  int *t = malloc(sizeof *t * bok * bok);
  for (int i = 0; i < bok * bok; ++i) t[i] = i + 1;
  return t;
}

// przeciwnie do ruchu wskazówek zegara
void spirala(const int *t, int bok, int od, int dl) {
  if (dl == 0) return;
  int krok[4] = {bok, 1, -bok, -1}, p = od;
  for (int s = 0; s < 4; ++s)
    for (int i = 1; i < dl; ++i, p += krok[s]) printf("%d, ", t[p]);
  spirala(t, bok, od + bok + 1, dl - 2);
}
