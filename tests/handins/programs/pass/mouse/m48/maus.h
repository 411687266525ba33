#ifndef MAUS_H_
#define MAUS_H_

int **feld_anlegen(int n, int m);
void feld_freigeben(int **feld, int n);
void feld_fuellen(int **feld, int n, int m);
void feld_ausgeben(int **feld, int n, int m);
void weg_ausgeben(int **feld, int **weg, int n, int m);
int suche(int **feld, int **weg, int n, int m, int z, int s, int schritt);

#endif
