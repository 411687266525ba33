#ifndef ESPIRAL_H
#define ESPIRAL_H
void llenar(int *m, int lado);
void espiral(int *m, int lado, int capa);
#endif
