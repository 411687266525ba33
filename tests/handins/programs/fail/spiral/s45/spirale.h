#ifndef SPIRALE_H
#define SPIRALE_H

int **alloca(int dim);
void stampa_matrice(int **m, int dim);
void stampa_spirale(int **m, int alto, int basso, int sx, int dx);

#endif
