#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "mouse.h"

int main(void) {
    int maze[MAX][MAX], n, m;
    srand(time(NULL));
    printf("Enter n and m: ");
    scanf("%d %d", &n, &m);
    fillMaze(maze, n, m);
    printf("\nThe maze:\n");
    printMaze(maze, n, m);
    if (findPath(maze, n, m, 0, 0)) {
        printf("\nPath found (marked with 2):\n");
        printMaze(maze, n, m);
    } else
        printf("\nNo path exists.\n");
    return 0;
}
