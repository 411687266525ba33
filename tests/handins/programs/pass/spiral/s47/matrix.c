#include <stdio.h>
#include <stdlib.h>
#include "matrix.h"

Matrix matrix_new(int n)
{
    Matrix m;
    m.side = 1 << n;
    m.data = calloc(m.side * m.side, sizeof *m.data);
    for (int i = 0; i < m.side * m.side; ++i)
        m.data[i] = i + 1;
    return m;
}

static void show(Matrix m, int row, int col)
{
    printf("%d\n", m.data[row * m.side + col]);
}

void matrix_spiral(Matrix m)
{
    int top = 0, left = 0, bottom = m.side - 1, right = m.side - 1;

    while (top <= bottom)
    {
        for (int c = left; c <= right; ++c) show(m, top, c);
        top++;
        for (int r = top; r <= bottom; ++r) show(m, r, right);
        right--;
        for (int c = right; c >= left; --c) show(m, bottom, c);
        bottom--;
        for (int r = bottom; r >= top; --r) show(m, r, left);
        left++;
    }
}
