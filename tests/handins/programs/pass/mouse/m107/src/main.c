#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "../include/lab.h"

int main(void) {
    Lab l;
    printf("Dimensions, up to %d each:\n", LIM);
    if (scanf("%d %d", &l.n, &l.m) < 2 || l.n < 1 || l.m < 1 || l.n > LIM || l.m > LIM) {
        fprintf(stderr, "invalid dimensions\n");
        return 2;
    }
    srand(time(NULL));
    lab_init(&l);
    int total = lab_walk(&l, 1, 1, 0);
    if (total < 0) printf("Impossible!");
    else printf("Out in %d moves:", total);
    for (int i = 0; i < total; i++) printf(" %s", NAMES[l.moves[i]]);
    printf("\n");
    return 0;
}
