#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "solver.h"

int main(void)
{
    printf("How many rows? ");
    scanf("%d", &R);
    printf("How many columns? ");
    scanf("%d", &C);
    srand(time(NULL));
    printf("\nRandom %dx%d board\n", R, C);
    for (int r = 0; r < R; r++, puts(""))
        for (int c = 0; c < C; c++) printf("%3d", field[r][c] = (rand() % 5 < 2));
    if (run(0, 0, 1)) {
        puts("Solution (numbers give the order of the steps):");
        for (int r = 0; r < R; r++, puts(""))
            for (int c = 0; c < C; c++) {
                if (order[r][c] > 0) printf("%3d", order[r][c]);
                else printf("  %c", field[r][c] ? '#' : '.');
            }
    } else
        puts("This board has no solution.");
    printf("DEBUG calls=%d\n", calls);
    return 0;
}
