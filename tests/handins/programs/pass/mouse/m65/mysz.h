#ifndef MYSZ_H
#define MYSZ_H
#define N 80
extern int plansza[N][N];
int wczytaj(const char *nazwa);
void losuj(int n, int m);
int szukaj(int w, int k, int n, int m);
#endif
