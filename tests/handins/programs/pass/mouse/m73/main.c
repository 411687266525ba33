#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include "path.h"

int main(void)
{
    const char *level[] = { "EASY", "MEDIUM", "HARD" };
    struct timeval tv;
    int n, m;
    gettimeofday(&tv, NULL);
    srandom(tv.tv_usec);
    printf("n m > ");
    if (scanf("%d %d", &n, &m) != 2 || n < 1 || m < 1) return EXIT_FAILURE;
    for (int i = 0; i < 3; i++) {
        Board b = board_new(n, m, 25 + 15 * i);
        printf("\n--- %s ---\n", level[i]);
        board_print(&b);
        if (board_solve(&b, 0, 0, 1)) {
            puts("solved:");
            board_print(&b);
        } else puts("unsolvable");
        free(b.blocked);
        free(b.step);
    }
    return EXIT_SUCCESS;
}
