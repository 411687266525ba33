#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "mouse.h"

int main(void)
{
    int a[MAX][MAX], n, m;
    srand(time(0));
    printf("Enter n and m: ");
    scanf("%d %d", &n, &m);
    fill(a, n, m);
    printf("\nThe maze:\n");
    print(a, n, m);
    if (findPath(a, n, m, 0, 0)) {
        printf("\nThe path is marked with 2:\n");
        print(a, n, m);
    } else
        printf("\nThere is no path.\n");
    return 0;
}
