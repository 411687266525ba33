#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "rat.h"

int main(void)
{
    srand(time(0));
    scanf("%d%d", &R, &C);
    for (int i = 0; i < R * C; i++) lab[i / C][i % C] = '0' + rand() % 2;
    lab[0][0] = '0';
    lab[R-1][C-1] = '0';
    puts("before");
    display();
    if (solve(0, 0)) { puts("after"); display(); }
    else puts("path not found");
    return 0;
}
