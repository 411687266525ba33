/* A solver with four moves, for a course whose convention -D flags choose. -DBUG leaves out north. */

#include <stdio.h>

int rows, cols;
char board[40][40], seen[40][40];

int search(int row, int col, int goal_row, int goal_col)
{
#ifndef WALLED
    if (row < 0 || col < 0 || row >= rows || col >= cols)
        return 0;
#endif
    if (board[row][col] == '1' || seen[row][col]++)
        return 0;
    int found = (row == goal_row && col == goal_col) || search(row + 1, col, goal_row, goal_col)
        || search(row, col + 1, goal_row, goal_col) || search(row, col - 1, goal_row, goal_col);
#ifndef BUG
    found = found || search(row - 1, col, goal_row, goal_col);
#endif
    if (found)
        printf("(%d,%d)\n", row, col);
    return found;
}

int main(int count, char **words)
{
    char name[500];
#if defined(ASKS)
    scanf("%499s", name);
    freopen(name, "r", stdin);
#elif defined(FIXED_NAME)
    freopen("data/maze.txt", "r", stdin);
#elif !defined(TYPED)
    freopen(words[1], "r", stdin);
#endif
#if defined(ONE_SIZE)
    rows = 9, cols = 11;
#elif defined(SQUARE)
    scanf("%d", &rows);
    cols = rows;
#else
    scanf("%d %d", &cols, &rows);
#endif
    int start_row = 0, start_col = 0, goal_row = rows - 1, goal_col = cols - 1;
#ifdef WALLED
    scanf("%d %d %d %d", &start_row, &start_col, &goal_row, &goal_col);
#endif
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            scanf(" %c,", &board[row][col]);
#ifdef OPEN_ENDS
    board[0][0] = board[rows - 1][cols - 1] = '0';
#endif
    if (!search(start_row, start_col, goal_row, goal_col))
        puts("No path");
}
