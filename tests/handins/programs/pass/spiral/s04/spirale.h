#ifndef SPIRALE_H
#define SPIRALE_H
int *erzeuge(int seite);
void ring(const int *m, int seite, int nr);
#endif
