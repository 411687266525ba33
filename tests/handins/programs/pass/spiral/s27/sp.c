#include <stdio.h>
#include "sp.h"

/* prints one straight side, then turns right */
void leg(int *cell, int step, int len, int width)
{
    if (len == 0) return;
    for (int i = 0; i < len; i++) printf("%d\t", cell[i * step]);
    putchar('\n');
    int across = step == 1 || step == -1;
    int turn = across ? step * width : -step / width;
    leg(cell + (len - 1) * step + turn, turn, len - across, width);
}
