#include "task1.h"

int main()
{
    int n;
    printf("Please enter n: ");
    scanf("%d", &n);
    int size = power(2, n);
    int **arr = (int **)malloc(size * sizeof(int *));
    printf("\nThe matrix:\n");
    for (int i = 0; i < size; i++)
    {
        arr[i] = (int *)malloc(size * sizeof(int));
        for (int j = 0; j < size; j++)
        {
            arr[i][j] = i * size + j + 1;
            printf("%d\t", arr[i][j]);
        }
        printf("\n");
    }
    printf("The spiral:\n");
    printSpiral(arr, size);
    return 0;
}
