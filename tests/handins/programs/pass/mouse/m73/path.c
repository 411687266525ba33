#include <stdio.h>
#include <stdlib.h>
#include "path.h"

Board board_new(int rows, int cols, int percent)
{
    Board b = { .rows = rows, .cols = cols };
    b.blocked = calloc(rows * cols, sizeof(int));
    b.step = calloc(rows * cols, sizeof(int));
    for (int i = 1; i < rows * cols - 1; i++)
        b.blocked[i] = random() % 100 < percent;
    return b;
}

/* cells on the path show their step number in brackets */
void board_print(const Board *b)
{
    for (int i = 0; i < b->rows * b->cols; i++) {
        if (b->step[i] > 0) printf("[%2d]", b->step[i]);
        else printf("  %d ", b->blocked[i]);
        if ((i + 1) % b->cols == 0) putchar('\n');
    }
}

int board_solve(Board *b, int r, int c, int k)
{
    if (r < 0 || r >= b->rows || c < 0 || c >= b->cols) return 0;
    int i = r * b->cols + c;
    if (b->blocked[i] || b->step[i]) return 0;
    b->step[i] = k;
    if (i == b->rows * b->cols - 1) return 1;
    for (int dr = 1; dr >= -1; dr--)
        for (int dc = 1; dc >= -1; dc--)
            if (board_solve(b, r + dr, c + dc, k + 1)) return 1;
    b->step[i] = -1;
    return 0;
}
