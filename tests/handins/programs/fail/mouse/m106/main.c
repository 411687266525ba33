#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "maze.h"

int main(void)
{
    int n = 0, m = 0;
    printf("n = ");
    scanf("%d", &n);
    printf("m = ");
    scanf("%d", &m);
    if (n < 1 || m < 1) return EXIT_FAILURE;
    int *maze = malloc(sizeof(int) * n * m);
    srand((unsigned)time(NULL));
    for (int i = 0; i < n * m; i++) maze[i] = rand() % 10 < 4;
    puts("\nGenerated maze");
    print_maze(maze, n, m);
    if (escape(maze, n, m, 0, 0)) {
        puts("Way out (X)");
        print_maze(maze, n, m);
    } else
        puts("There is no way out");
    free(maze);
    return 0;
}
