#ifndef SPIRALE_H
#define SPIRALE_H
typedef struct { int breite; long *werte; } Matrix;
Matrix anlegen(int n);
void vonInnen(const Matrix *m, int rand);
#endif
