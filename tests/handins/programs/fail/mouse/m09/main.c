#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "rato.h"

int main(){
    int l, c;
    srand(time(NULL));
    printf("Digite o numero de linhas: "); scanf("%d", &l);
    printf("Digite o numero de colunas: "); scanf("%d", &c);
    gerar(l, c);
    printf("\nLabirinto gerado:\n");
    imprimir(l, c);
    if(caminho(0, 0, l, c)){
        printf("\nO rato achou a saida!\n");
        imprimir(l, c);
    }else printf("\nO rato nao achou a saida!\n");
    return 0;
}
