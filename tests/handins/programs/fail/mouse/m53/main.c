// Trabalho 2
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "rato.h"

int main() {
   int mat[MAX][MAX], n, m;
   srand(time(NULL));
   printf("Digite n e m (ate %d): ", MAX);
   scanf("%d %d", &n, &m);
   preenche(mat, n, m);
   printf("\nLabirinto gerado:\n");
   imprime(mat, n, m);
   if (caminho(mat, n, m, 0, 0)) {
      printf("\nCaminho encontrado (marcado com 2):\n");
      imprime(mat, n, m);
   } else
      printf("\nNao existe caminho.\n");
   return 0;
}
