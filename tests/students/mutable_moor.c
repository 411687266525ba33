/* A right moor. The tests change each token between the two marks. */

#include <stdio.h>
#include <stdlib.h>

int rows, cols, path[100];
char moor[100][100], seen[100][100];

/* mark */
int search(int row, int col)
{
    if (row < 0 || row >= rows)
        return 0;
    if (moor[row][col] != '*' || seen[row][col])
        return 0;
    seen[row][col] = 1;
    path[col] = row;
    if (col == cols - 1)
        return 1;
    return search(row - 1, col + 1) || search(row, col + 1) || search(row + 1, col + 1);
}

void solve(void)
{
    int found = 0;
    for (int row = 0; row < rows && found == 0; row++)
        found = search(row, 0);
    for (int col = 0; found && col < cols; col++)
        printf("(%d,%d)\n", path[col], col);
    if (found == 0)
        puts("No path");
}
/* mark */

int main(void)
{
    unsigned seed = 0;
    scanf("%d %d %u", &rows, &cols, &seed);
    srand(seed);
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++)
            moor[row][col] = rand() % 2 ? 'o' : '*';
        puts(moor[row]);
    }
    solve();
}
