#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "path.h"

int main() {
    int rows, cols;
    srand(time(NULL));
    printf("Please enter the maze dimensions: ");
    scanf("%d %d", &rows, &cols);
    printf("Generated maze:\n");
    for (int i = 0; i < rows; i++) {
        for (int j = 0; j < cols; j++) {
            grid[i][j] = rand() % 2;
            if (i + j == 0 || i + j == rows + cols - 2) grid[i][j] = 0;
            printf("%d ", grid[i][j]);
        }
        printf("\n");
    }
    if (solve(0, 0, rows, cols)) {
        printf("A way through was found:\n");
        for (int i = 0; i < top; i++) printf("(%d, %d) ", px[i], py[i]);
        printf("\n");
    } else printf("There is no way through the maze.\n");
    return 0;
}
