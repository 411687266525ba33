#ifndef RATO_H
#define RATO_H
#define MAX 25
void preenche(int mat[MAX][MAX], int n, int m);
void imprime(int mat[MAX][MAX], int n, int m);
int caminho(int mat[MAX][MAX], int n, int m, int l, int c);
#endif
