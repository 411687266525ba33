/* A spiral with habits. The tests name them, and any bug, in place of the empty text. */

#include <stdio.h>
#include <string.h>

const char *traits = "";
#define has(trait) strstr(traits, trait)

int side, matrix[64][64];

void print(int number)
{
    printf(has("one-to-a-line") ? "%d\n" : "%d ", number);
}

void spiral(int first, int last)
{
    if (first > last)
        return;
    for (int col = first; col <= last; col++)
        print(matrix[first][col]);
    for (int row = first + 1; row <= last; row++)
        print(matrix[row][last]);
    for (int col = last - 1; col >= first; col--)
        print(matrix[last][col]);
    for (int row = last - 1; row > first - !!has("repeats-a-corner"); row--)
        print(matrix[row][first]);
    spiral(first + 1, last - 1);
}

void show(void)
{
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++)
            printf("%5d", has("by-column") ? matrix[col][row] : matrix[row][col]);
        puts("");
    }
    puts("The spiral:");
}

int main(void)
{
    int n;
    scanf("%d", &n);
    while (has("asks-again") && n > 4)
        puts("At most 4. N?"), scanf("%d", &n);
    if (has("declines") && n > 4)
        return puts("That is too large"), 1;
    side = 1 << n;
    for (int at = 0; at < side * side; at++)
        matrix[at / side][at % side] = at + 1;
    if (has("shows-the-matrix") || has("by-column"))
        show();
    spiral(0, side - 1);
    puts("");
}
