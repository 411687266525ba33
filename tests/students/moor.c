/* The textbook's moor: a fixed size, symbols of its own, and only an answer. -DBUG=... adds a bug. */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifndef BUG
#define BUG NONE
#endif

enum { NONE, LACKS_NORTH_EAST, LOOKS_AT_THE_ENDS, SWAPS_ITS_ANSWERS, STEPS_INTO_THE_LAST_COLUMN };
enum { SIDE = 7 };

char moor[SIDE][SIDE + 1];

int search(int row, int col)
{
    if (row < 0 || row >= SIDE)
        return 0;
    if (col == SIDE - 1)
        return moor[row][col] == 'L' || BUG == STEPS_INTO_THE_LAST_COLUMN;
    if (moor[row][col] != 'L')
        return 0;
    if (BUG == LOOKS_AT_THE_ENDS) {
        for (int last = 0; last < SIDE; last++)
            if (search(last, SIDE - 1))
                return 1;
        return 0;
    }
    return (BUG != LACKS_NORTH_EAST && search(row - 1, col + 1)) || search(row, col + 1)
        || search(row + 1, col + 1);
}

int main(void)
{
    int found = 0;
    srand(time(0));
    for (int row = 0; row < SIDE; row++) {
        for (int col = 0; col < SIDE; col++)
            moor[row][col] = rand() % 2 ? '~' : 'L';
        puts(moor[row]);
    }
    for (int row = 0; row < SIDE; row++)
        found |= search(row, 0);
    puts(found != (BUG == SWAPS_ITS_ANSWERS) ? "The moor can be traversed" : "The moor cannot be traversed");
}
