#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include "spirala.h"

int main() {
  int n;
  while (printf("Podaj n (0 kończy): "), scanf("%d", &n) == 1 && n > 0) {
    int bok = (int) pow(2, n);
    int *t = utworz(bok);
    printf("\nSpirala dla n = %d (%d liczb):\n", n, bok * bok);
    spirala(t, bok, 0, bok);
    printf("koniec\n\n");
    free(t);
  }
  puts("Do widzenia!");
}
