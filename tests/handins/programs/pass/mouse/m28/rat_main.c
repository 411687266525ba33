#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "rat.h"

int main() {
  scanf("%d %d", &n, &m);
  srand(time(0));
  setup();
  if (!escape(1, 1)) {
    printf("\nTidak ada jalan\n");
    return 0;
  }
  printf("\nAda jalan\n");
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) putchar(trail[i][j] ? 'x' : '-');
    printf("\n");
  }
}
