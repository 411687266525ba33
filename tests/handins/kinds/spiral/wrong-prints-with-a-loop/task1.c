#include "task1.h"

int power(int base, int e)
{
    int result = 1;
    for (int i = 0; i < e; i++) result *= base;
    return result;
}

void printSpiral(int **arr, int size)
{
    int first = 0, last = size - 1, i;
    while (first < last)
    {
        for (i = first; i < last; i++) printf("%d ", arr[first][i]);
        for (i = first; i < last; i++) printf("%d ", arr[i][last]);
        for (i = last; i > first; i--) printf("%d ", arr[last][i]);
        for (i = last; i > first; i--) printf("%d ", arr[i][first]);
        first++;
        last--;
    }
    printf("\n");
}
