/* Question 1 */
#include <stdio.h>
#include <stdlib.h>
#include "q1.h"

int main()
{
    int n = 0;
    printf("Please type a positive number: ");
    scanf("%d", &n);
    if (n <= 0) {
        printf("That is not positive.\n");
        return 1;
    }
    int side = sideLength(n);
    int *arr = malloc(side * side * sizeof(int));
    fillArray(arr, side);
    printf("\nThe spiral is:\n");
    printRing(arr, side, 0);
    free(arr);
    return 0;
}
