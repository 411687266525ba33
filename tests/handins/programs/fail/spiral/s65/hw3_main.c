#include "hw3.h"

int main() {
    int n;
    printf("Please type a positive number: ");
    scanf("%d", &n);
    int len = 1 << n;
    int **mat = newMatrix(len);
    printf("\n");
    printSpiral(stdout, mat, 0, len);
    printf("\n");

    FILE *f = fopen("output/last_run.txt", "w");
    printSpiral(f, mat, 0, len);
    fclose(f);
    printf("(copy saved in output/last_run.txt)\n");
    return 0;
}
