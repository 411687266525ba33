#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "raton.h"

int main() {
  int n, m;
  printf("Número de filas: ");
  scanf("%d", &n);
  printf("Número de columnas: ");
  scanf("%d", &m);
  int t[n][m];
  srand((unsigned) time(0));
  for (int intento = 1; intento <= 50; intento++) {
    generar(n, m, t);
    printf("\nLaberinto %d:\n", intento);
    mostrar(n, m, t);
    if (buscar(n, m, t, 0, 0)) {
      printf("¡El ratón ha salido! Recorrido:\n");
      mostrar(n, m, t);
      return 0;
    }
    printf("No hay camino, probamos con otro...\n");
  }
  printf("Me rindo.\n");
  return 0;
}
