/* Práctica 3 - El ratón. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "raton.h"

int main(){
  srand(time(NULL));
  printf("Número de filas: "); scanf("%d",&n);
  printf("Número de columnas: "); scanf("%d",&m);
  if(n<1||m<1||n>TAM||m>TAM){ printf("Dimensiones no válidas\n"); return 1; }
  generar();
  printf("\nLaberinto (0 = libre, 1 = pared)\n");
  mostrar();
  if(buscar(0,0,0)){
    printf("\n¡El ratón ha llegado a la salida!\n");
    mostrarCamino();
  }
  else printf("\nNo hay camino hasta la salida.\n");
  return 0;
}
