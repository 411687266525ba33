/* A mouse with four moves, in the order of ORDER. It backs out of a dead end to just any marked
   neighbour, and so may leave a gap in its path. */

#include <stdio.h>
#include <stdlib.h>

int rows, cols, row, col;
char board[50][50];

/* Moves to a neighbour that has this symbol, if there is one. */
int step_to(char symbol)
{
    static const int down[] = {1, 0, -1, 0}, right[] = {0, 1, 0, -1};
    for (const char *move = ORDER; *move; move++) {
        int to_row = row + down[*move - '0'], to_col = col + right[*move - '0'];
        if (to_row >= 0 && to_col >= 0 && board[to_row][to_col] == symbol) {
            row = to_row, col = to_col;
            return 1;
        }
    }
    return 0;
}

int search(void)
{
    board[row][col] = '*';
    if (row == rows - 1 && col == cols - 1)
        return 1;
    if (step_to('0'))
        return search();
    board[row][col] = '.';
    return step_to('*') && search();
}

void show(void)
{
    for (int at = 0; at < rows; at++)
        puts(board[at]);
}

int main(void)
{
    scanf("%d %d", &rows, &cols);
    for (int at = 0; at < rows * cols; at++)
        board[at / cols][at % cols] = '0' + rand() % 2;
    show();
    if (board[0][0] == '0' && search())
        puts("Found it:"), show();
    else
        puts("No path");
}
