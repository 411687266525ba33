#ifndef FONCTIONS_H
#define FONCTIONS_H
void remplir(int cote);
void spirale(int haut, int bas, int gauche, int droite);
#endif
