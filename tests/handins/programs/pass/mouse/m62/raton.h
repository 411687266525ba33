#pragma once
void generar(int n, int m, int t[n][m]);
void mostrar(int n, int m, int t[n][m]);
int buscar(int n, int m, int t[n][m], int f, int c);
