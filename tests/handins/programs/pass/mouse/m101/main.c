#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "mouse.h"

int main(void) {
    int a[MAX][MAX], n, m;
    srand(time(NULL));
    printf("Enter n and m: ");
    if (scanf("%d %d", &n, &m) != 2 || n < 1 || m < 1 || n > MAX || m > MAX) {
        printf("Sizes must be between 1 and %d\n", MAX);
        return 1;
    }
    fill(a, n, m);
    printf("\nMaze:\n");
    show(a, n, m);
    if (findPath(a, n, m, 0, 0)) {
        printf("Path found:\n");
        show(a, n, m);
    } else printf("No path.\n");
    return 0;
}
