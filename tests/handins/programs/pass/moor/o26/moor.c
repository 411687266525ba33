#include <stdio.h>
#include <stdlib.h>
#include <time.h>

char moor[100][101];
int rows, cols, way[100];

int searchPath(int r, int c)
{
    if (r < 0 || r >= rows || moor[r][c] == 'o') return 0;
    way[c] = r;
    return c == cols - 1 || searchPath(r - 1, c + 1) || searchPath(r, c + 1) || searchPath(r + 1, c + 1);
}

int main(void)
{
    const char *dir[] = {"north-east", "east", "south-east"};
    int r, c;
    printf("Moor size: ");
    scanf("%d %d", &rows, &cols);
    srand(time(NULL));
    printf("\n");
    for (r = 0; r < rows; r++) {
        for (c = 0; c < cols; c++) moor[r][c] = rand() % 2 ? '*' : 'o';
        puts(moor[r]);
    }
    for (r = 0; r < rows && !searchPath(r, 0); r++)
        ;
    if (r == rows) {
        printf("Tried all %d rows, too much water.\n", rows);
        return 0;
    }
    printf("Start at row %d\n", r + 1);
    for (c = 1; c < cols; c++) printf("go %s\n", dir[way[c] - way[c - 1] + 1]);
    printf("Reached the other side.\n");
    return 0;
}
