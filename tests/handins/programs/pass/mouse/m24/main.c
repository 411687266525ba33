#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "maze.h"

int main(void)
{
    int n, m;
    puts("*** MOUSE IN A MAZE ***");
    printf("Size (rows cols): ");
    if (scanf("%d %d", &n, &m) != 2 || n < 1 || m < 1) { puts("Bad size"); return 1; }
    srand(time(NULL));
    Maze z = maze_random(n, m);
    puts("\n0 = open, 1 = blocked");
    maze_print(&z);
    int len = maze_back(&z, n - 1, m - 1);
    if (len) printf("Done, the route is %d cells long.\n", len);
    else puts("Unable to reach the exit.");
    free(z.wall);
    free(z.seen);
    return 0;
}
