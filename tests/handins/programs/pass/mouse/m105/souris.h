#ifndef SOURIS_H
#define SOURIS_H
void afficher(int n, int m, int t[n][m]);
int avancer(int n, int m, int t[n][m], int ordre[n][m], int i, int j, int pas);
#endif
