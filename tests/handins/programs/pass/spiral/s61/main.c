#include <stdio.h>
#include "spiral.h"

int main(void)
{
    int n;
    printf("Enter n: ");
    if (scanf("%d", &n) != 1 || n < 1)
        return 1;
    int size = 1 << n, a[size][size];
    printf("\nThe %d x %d matrix:\n", size, size);
    for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++)
            printf("%5d", a[i][j] = i * size + j + 1);
        printf("\n");
    }
    printf("In a spiral:\n");
    spiral(size, a, 0, size - 1);
    printf("Press Enter to close...");
    getchar();
    getchar();
    return 0;
}
