#ifndef TOPO_H
#define TOPO_H
#define DIM 64
extern int righe, colonne, tentativi;
void riempi(void);
void stampa(void);
int cerca(int r, int c);
#endif
