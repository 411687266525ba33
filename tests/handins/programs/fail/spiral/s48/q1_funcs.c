#include <stdio.h>
#include "q1.h"

/* side of the matrix for a given n */
int sideLength(int n)
{
    return 2 * n;
}

void fillArray(int *arr, int side)
{
    int num = 1;
    for (int i = 0; i < side; i++)
        for (int j = 0; j < side; j++)
            *(arr + i * side + j) = num++;
}

/* prints ring number "ring" and all the rings inside it */
void printRing(int *arr, int side, int ring)
{
    if (ring == side / 2)
        return;

    int last = side - ring - 1;
    int row = ring, col = ring;
    while (col < last) printf("%5d", *(arr + row * side + col++));
    while (row < last) printf("%5d", *(arr + row++ * side + col));
    while (col > ring) printf("%5d", *(arr + row * side + col--));
    while (row > ring) printf("%5d", *(arr + row-- * side + col));
    printf("\n");

    printRing(arr, side, ring + 1);
}
