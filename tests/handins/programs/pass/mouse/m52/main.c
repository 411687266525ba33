/* Assignment 2b: Mouse. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "mouse.h"

int main(void)
{
    int n, m;

    printf("Rows and columns, separated by a space: ");
    if (scanf("%d %d", &n, &m) != 2 || n < 1 || m < 1 || n > MAXDIM || m > MAXDIM) {
        printf("Need two numbers from 1 to %d.\n", MAXDIM);
        return 1;
    }
    srand((unsigned) time(NULL));
    setup(n, m);
    printf("\n");
    print_board();
    printf("\n");
    if (step(0, 0, 0)) {
        printf("\nMade it!\n");
        print_moves();
    } else {
        printf("\nThe mouse could not reach the bottom right corner.\n");
    }
    return 0;
}
