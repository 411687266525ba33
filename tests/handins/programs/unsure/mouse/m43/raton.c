#include <stdio.h>
#include <stdlib.h>
#include "raton.h"

int lab[TAM][TAM], n, m;
static int visto[TAM][TAM], filas[TAM*TAM], cols[TAM*TAM], total;

void generar(void){
  int i,j;
  for(i=0;i<n;i++)
    for(j=0;j<m;j++)
      lab[i][j] = (rand()%100 < 30); /* 30% de paredes */
}

void mostrar(void){
  int i,j;
  for(i=0;i<n;i++){
    printf("| ");
    for(j=0;j<m;j++) printf("%d ",lab[i][j]);
    printf("|\n");
  }
}

int buscar(int f, int c, int paso){
  if(f<0 || f>=n || c<0 || c>=m) return 0;
  if(lab[f][c]==1 || visto[f][c]) return 0;
  visto[f][c]=1;
  filas[paso]=f; cols[paso]=c;
  if(f==n-1 && c==m-1){ total=paso+1; return 1; }
  return buscar(f+1,c,paso+1) || buscar(f,c+1,paso+1) || buscar(f+1,c+1,paso+1)
      || buscar(f+1,c-1,paso+1) || buscar(f-1,c+1,paso+1) || buscar(f,c-1,paso+1)
      || buscar(f-1,c,paso+1) || buscar(f-1,c-1,paso+1);
}

void mostrarCamino(void){
  int i;
  for(i=0;i<total;i++)
    printf("Paso %d: fila %d, columna %d\n", i+1, filas[i]+1, cols[i]+1);
}
