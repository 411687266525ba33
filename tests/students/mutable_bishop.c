/* A right bishop. The tests change each token between the two marks. */

#include <stdio.h>
#include <string.h>

int rows, cols;
char maze[300][300], seen[300][300];

/* mark */
int search(int row, int col, int depth)
{
    if (row < 0 || col < 0 || row >= rows || col >= cols)
        return 0;
    if (maze[row][col] == '*' || seen[row][col])
        return 0;
    printf("%*s(%d,%d)\n", 2 * depth, "", row, col);
    if (maze[row][col] == 'e')
        return 1;
    seen[row][col] = 1;
    int found = search(row - 1, col - 1, depth + 1) || search(row + 1, col - 1, depth + 1)
        || search(row + 1, col + 1, depth + 1) || search(row - 1, col + 1, depth + 1);
    if (found && maze[row][col] != 's')
        maze[row][col] = 'o';
    return found;
}

int solve(void)
{
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (maze[row][col] == 's')
                return search(row, col, 0);
    return 0;
}
/* mark */

int main(int count, char **words)
{
    FILE *file = fopen(words[1], "r");
    for (; fgets(maze[rows], sizeof *maze, file); rows++)
        cols = strcspn(maze[rows], "\n");
    if (!solve())
        puts("No path");
    else
        for (int row = 0; row < rows; row++)
            printf("%.*s\n", cols, maze[row]);
}
