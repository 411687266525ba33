#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "../include/lab.h"

const char *NAMES[8] = {"SE", "E", "S", "NE", "SW", "N", "W", "NW"};
static const int D[8][2] = {{1,1},{0,1},{1,0},{-1,1},{1,-1},{-1,0},{0,-1},{-1,-1}};

// a border of walls goes round the maze
void lab_init(Lab *l) {
    memset(l->wall, 1, sizeof l->wall);
    memset(l->seen, 0, sizeof l->seen);
    for (int r = 1; r <= l->n; r++) {
        for (int c = 1; c <= l->m; c++) {
            l->wall[r][c] = rand() % 3 == 1;
            printf("%d", l->wall[r][c]);
        }
        printf("\n");
    }
}

// returns the number of moves, or -1
int lab_walk(Lab *l, int r, int c, int depth) {
    if (l->wall[r][c] || l->seen[r][c]) return -1;
    if (r == l->n && c == l->m) return depth;
    l->seen[r][c] = 1;
    for (int k = 0; k < 8; k++) {
        l->moves[depth] = k;
        int total = lab_walk(l, r + D[k][0], c + D[k][1], depth + 1);
        if (total >= 0) return total;
    }
    return -1;
}
