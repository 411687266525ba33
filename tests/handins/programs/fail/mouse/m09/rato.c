#include <stdio.h>
#include <stdlib.h>
#include "rato.h"

int mat[TAM][TAM], passou[TAM][TAM];

void gerar(int l, int c){
    for(int i = 0; i < l; i++)
        for(int j = 0; j < c; j++)
            mat[i][j] = rand() % 4 == 0;
}

void imprimir(int l, int c){
    for(int i = 0; i < l; i++){
        for(int j = 0; j < c; j++){
            if(passou[i][j] == 2) printf("R ");
            else printf("%d ", mat[i][j]);
        }
        printf("\n");
    }
}

int caminho(int i, int j, int l, int c){
    if(i < 0 || j < 0 || i >= c || j >= l) return 0;
    if(mat[i][j] == 1 || passou[i][j]) return 0;
    passou[i][j] = 2;
    if(i == l-1 && j == c-1) return 1;
    for(int a = 1; a > -2; a--)
        for(int b = 1; b > -2; b--)
            if(caminho(i+a, j+b, l, c)) return 1;
    passou[i][j] = 1;
    return 0;
}
