#ifndef TOPO_H
#define TOPO_H
int **crea(int n, int m);
void libera(int **t, int n);
int cerca(int **t, int n, int m, int r, int c);
#endif
