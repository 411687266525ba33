/* A mouse that draws its own board. -DWALL=... says how, and -DBUG=... adds a bug. */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifndef WALL
#define WALL rand()%2
#endif
#ifndef BUG
#define BUG NONE
#endif

/* The bugs 0 to 7 each leave out one move. */
enum { NONE = 8, KEEPS_DEAD_ENDS, SWAPS_LIMITS, ENTERS_BLOCKED_START, CRASHES };

int rows, cols;
char board[50][50], seen[50][50];

int search(int row, int col)
{
    static const int down[] = {1, 0, 1, -1, 1, -1, 0, -1}, right[] = {1, 1, 0, 1, -1, 0, -1, -1};
    int swaps = BUG == SWAPS_LIMITS;
    if (row < 0 || col < 0 || row >= (swaps ? cols : rows) || col >= (swaps ? rows : cols))
        return 0;
    if (seen[row][col] || (board[row][col] != '0' && !(BUG == ENTERS_BLOCKED_START && row + col == 0)))
        return 0;
    seen[row][col] = 1;
    board[row][col] = '*';
    if (row == rows - 1 && col == cols - 1)
        return 1;
    for (int move = 0; move < 8; move++)
        if (move != BUG && search(row + down[move], col + right[move]))
            return 1;
    if (BUG != KEEPS_DEAD_ENDS)
        board[row][col] = '0';
    return 0;
}

void show(void)
{
    for (int row = 0; row < rows; row++)
        puts(board[row]);
}

int main(void)
{
    scanf("%d %d", &rows, &cols);
    srand(time(0));
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            board[row][col] = WALL ? '1' : '0';
    show();
    if (BUG == CRASHES)
        abort();
    if (search(0, 0)) {
        puts("Found it:");
        show();
    } else {
        puts("Stuck");
    }
}
