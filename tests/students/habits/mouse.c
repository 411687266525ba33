/* A mouse with habits. The tests name them, and any bug, in place of the empty text. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

const char *traits = "";
#define has(trait) strstr(traits, trait)

unsigned maze_seed;
int rows, cols, length, path[2500][2];
char board[50][50], seen[50][50];

int search(int row, int col)
{
    static const int down[] = {1, 0, 1, -1, 1, -1, 0, -1}, right[] = {1, 1, 0, 1, -1, 0, -1, -1};
    int swaps = has("swaps-limits") != 0;
    if (row < 0 || col < 0 || row >= (swaps ? cols : rows) || col >= (swaps ? rows : cols))
        return 0;
    if (seen[row][col] || board[row][col] != '0')
        return 0;
    seen[row][col] = 1;
    path[length][0] = row, path[length++][1] = col;
    if (row == rows - 1 && col == cols - 1)
        return 1;
    for (int move = 0; move < (has("three-moves") ? 3 : has("seven-moves") ? 7 : 8); move++)
        if (search(row + down[move], col + right[move]))
            return 1;
    length -= !has("keeps-dead-ends");
    return 0;
}

int solve(void)
{
    memset(seen, length = 0, sizeof seen);
    return search(0, 0);
}

/* This and `maze_seed` are names that the grader must leave to the student. */
void maze_draw(void)
{
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            board[row][col] = rand() % 10 < 3 ? '1' : '0';
    if (has("opens-corners") || has("letters"))
        board[0][0] = board[rows - 1][cols - 1] = '0';
    if (has("carves") && !solve())
        for (int at = 0; at < rows + cols; at++)
            board[at < rows ? at : rows - 1][at < cols ? at : cols - 1] = '0';
}

void show(void)
{
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            char cell = board[row][col];
            if (has("letters"))
                cell = row + col == 0 ? 'S' : row + col == rows + cols - 2 ? 'E' : cell;
            printf(has("ruled") ? "| %c " : "%c ", cell);
        }
        puts(has("ruled") ? "|" : "");
        for (int col = 0; has("ruled") && col < cols; col++)
            printf(col < cols - 1 ? "+---" : "+---+\n");
    }
}

void answer(void)
{
    int first = has("from-one") || (has("renumbers") && rows > 10);
    if (solve() == !has("swaps-answers")) {
        printf(has("german") ? "Weg gefunden:" : "Found it:");
        for (int at = 0; at < length; at++)
            printf(" (%d,%d)", path[at][0] + first, path[at][1] + first);
        puts("");
    } else {
        puts(has("german") ? "Kein Weg" : has("todo") ? "TODO" : "No path");
    }
}

int main(void)
{
    maze_seed = time(0);
    if (has("wants-a-file"))
        fgetc(fopen("sizes.txt", "r"));
    scanf("%d %d", &rows, &cols);
    while (has("asks-again") && (rows > 25 || cols > 25))
        puts("At most 25. Rows and columns?"), scanf("%d %d", &rows, &cols);
    if (has("declines") && (rows > 25 || cols > 25))
        return puts("That is too large"), 1;
    if (has("never-seeds"))
        maze_seed = 1;
    else
        srand(maze_seed);
    if (has("example"))
        puts("For example:\n0 1 0\n1 0 1\n1 1 0\nFound it: (0,0) (1,1) (2,2)\n\nYours:");
    if (has("legend"))
        puts("Order: right down right");
    for (int round = 0; round < (has("three-boards") ? 3 : 1); round++) {
        maze_draw();
        if (has("seeds-twice"))
            srand(maze_seed), maze_draw();
        for (; (has("redraws") || has("shows-retries")) && !solve(); maze_draw())
            if (has("shows-retries"))
                show(), puts("No path. Trying another\n");
        show();
        answer();
    }
    if (has("window"))
        fputs("cannot open display\n", stderr), abort();
    while (has("waits"))
        sleep(1);
    while (has("spins") && getchar() != 'q')
        continue;
}
