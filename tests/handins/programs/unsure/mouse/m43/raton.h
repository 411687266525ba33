#ifndef RATON_H
#define RATON_H
#define TAM 40
extern int lab[TAM][TAM], n, m;
void generar(void);
void mostrar(void);
int buscar(int f, int c, int paso);
void mostrarCamino(void);
#endif
