#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "mouse.h"

int main(void)
{
    srand(time(NULL));
    printf("Enter n and m: ");
    if (scanf("%d %d", &n, &m) != 2 || n < 1 || m < 1 || n > MAX || m > MAX)
        return 1;
    fillMaze();
    printf("\nM = mouse, C = cheese\n");
    printMaze(0);
    if (findPath(0, 0)) {
        printf("\nThe mouse got the cheese!\n");
        printMaze(1);
        printSteps();
    } else
        printf("\nThe mouse goes hungry.\n");
    system("pause");
    return 0;
}
