#ifndef ESPIRAL_H
#define ESPIRAL_H
void preencher(int *mat, int lado);
void espiral(const int *mat, int lado, int camada);
#endif
