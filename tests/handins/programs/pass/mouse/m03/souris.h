#ifndef SOURIS_H
#define SOURIS_H
typedef struct { int n, m; int t[80][80]; char vu[80][80]; } Grille;
void remplir(Grille *g);
void afficher(const Grille *g);
int chercher(Grille *g, int l, int c);
#endif
