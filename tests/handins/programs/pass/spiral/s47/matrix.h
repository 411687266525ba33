#pragma once

typedef struct {
    int side;
    int *data;
} Matrix;

Matrix matrix_new(int n);
void matrix_spiral(Matrix m);
