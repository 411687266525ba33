#include <stdio.h>
#include "snail.h"

static const int *edge(const char *label, const int *p, int step, int count)
{
    printf("%-6s", label);
    while (count-- > 0) {
        printf(" %3d", *p);
        p += step;
    }
    printf("\n");
    return p;
}

void snail(const int *corner, int stride, int width)
{
    const int *p = edge("right", corner, 1, width - 1);
    p = edge("down", p, stride, width - 1);
    p = edge("left", p, -1, width - 1);
    edge("up", p, -stride, width - 1);
    if (width > 2)
        snail(corner + stride + 1, stride, width - 2);
}
