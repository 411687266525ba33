#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "../include/rat.h"

int main(void)
{
    int n, m;
    if (scanf("%d %d", &n, &m) != 2 || n < 1 || m < 1)
        return EXIT_FAILURE;
    srand(time(NULL));

    int *f = random_field(n, m);
    bool *seen = calloc(n * m, sizeof(bool));
    dump(f, n, m);
    puts("");
    if (!walk(f, seen, n, m, 0, 0))
        puts("Exit unreachable.");
    free(seen);
    free(f);
    return EXIT_SUCCESS;
}
