#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "functions.h"

int main() {
    int n, m;
    srand(time(0));
    printf("Please enter n and m:\n");
    scanf("%d%d", &n, &m);
    int a[n][m];
    makeArray(n, m, a);
    printf("Before:\n");
    showArray(n, m, a);
    if (move(n, m, a, 0, 0)) {
        printf("After:\n");
        showArray(n, m, a);
        printf("SUCCESS\n");
    } else {
        printf("FAILED - there is no way out\n");
    }
    return 0;
}
