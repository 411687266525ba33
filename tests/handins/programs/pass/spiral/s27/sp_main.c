#include <stdio.h>
#include <stdlib.h>
#include "sp.h"

int main(void)
{
    int n;
    puts("=== Exercise 1: Spiral ===");
    printf("Input n: ");
    scanf("%d", &n);
    int w = 1 << n;
    int *a = malloc(w * w * sizeof(int));
    for (int i = 0; i < w * w; i++) a[i] = i + 1;
    printf("size = %d\n", w);
    leg(a, 1, w, w);
    free(a);
    return 0;
}
