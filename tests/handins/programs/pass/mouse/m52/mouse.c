#include <stdio.h>
#include <stdlib.h>
#include "mouse.h"

static const struct { const char *name; int dr, dc; } dirs[8] = {
    {"SE", 1, 1}, {"E", 0, 1},  {"S", 1, 0},  {"NE", -1, 1},
    {"SW", 1, -1}, {"N", -1, 0}, {"W", 0, -1}, {"NW", -1, -1}
};
static int rows, cols, board[MAXDIM][MAXDIM], seen[MAXDIM][MAXDIM];
static int moves[MAXDIM * MAXDIM], nmoves;

void setup(int n, int m)
{
    rows = n;
    cols = m;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            board[r][c] = rand() % 100 < 35 ? BLOCKED : OPEN;
}

void print_board(void)
{
    printf("    ");
    for (int c = 0; c < cols; c++)
        printf("%3d", c);
    printf("\n    ");
    for (int c = 0; c < cols; c++)
        printf("---");
    printf("\n");
    for (int r = 0; r < rows; r++) {
        printf("%2d |", r);
        for (int c = 0; c < cols; c++)
            printf("%3d", board[r][c]);
        printf("\n");
    }
}

int step(int r, int c, int depth)
{
    if (r < 0 || r >= rows || c < 0 || c >= cols || board[r][c] == BLOCKED || seen[r][c])
        return 0;
    seen[r][c] = 1;
    printf("visiting (%d, %d)\n", r, c);
    if (r == rows - 1 && c == cols - 1) {
        nmoves = depth;
        return 1;
    }
    for (int d = 0; d < 8; d++) {
        moves[depth] = d;
        if (step(r + dirs[d].dr, c + dirs[d].dc, depth + 1))
            return 1;
    }
    printf("dead end at (%d, %d), going back\n", r, c);
    return 0;
}

void print_moves(void)
{
    printf("Directions from the top left:");
    for (int i = 0; i < nmoves; i++)
        printf(" %s", dirs[moves[i]].name);
    printf("\n");
}
