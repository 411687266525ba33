#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "maze_funcs.c"

int main() {
    srand(time(0));
    printf("*** MOUSE IN A MAZE ***\nSize (max 50 50):\n");
    scanf("%d %d", &rows, &cols);
    make_maze();
    show(maze);
    if (step(0, 0, 1)) {
        printf("Made it in %d steps. Order of cells:\n", order[rows-1][cols-1] - 1);
        show(order);
    } else {
        printf("Stuck! The mouse can't get out.\n");
    }
}
