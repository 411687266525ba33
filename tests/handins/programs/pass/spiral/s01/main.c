#include <stdio.h>
#include "spiral.h"

int main(void)
{
    int n;
    printf("Enter a positive n: ");
    scanf("%d", &n);
    int size = 1 << n;
    int a[size][size];
    fillMatrix(size, a);
    printSpiral(size, a, 0, size - 1);
    printf("\n");
    return 0;
}
