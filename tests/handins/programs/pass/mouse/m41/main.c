// Lab 4 part 2
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "mouse.h"

int main(void)
{
    int n, m;
    int maze[MAX][MAX], path[MAX][MAX] = {{0}};

    srand(time(NULL));
    printf("Enter number of rows: ");
    scanf("%d", &n);
    printf("Enter number of columns: ");
    scanf("%d", &m);
    if (n < 1 || m < 1 || n > MAX || m > MAX) {
        printf("Size must be between 1 and %d\n", MAX);
        return 1;
    }
    fillMaze(maze, n, m);
    printf("\nThe maze:\n");
    printMaze(maze, n, m);
    if (findPath(maze, path, n, m, 0, 0)) {
        printf("\nThe mouse got the cheese! Its route is marked with *\n");
        printSolution(maze, path, n, m);
    } else {
        printf("\nThe mouse is stuck. No cheese today.\n");
    }
    return 0;
}
