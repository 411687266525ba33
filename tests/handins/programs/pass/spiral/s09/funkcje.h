#ifndef FUNKCJE_H
#define FUNKCJE_H
void wypelnij(int bok);
void spirala(int w, int k, int dw, int dk, int ile, int potem);
#endif
