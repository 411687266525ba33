/* A bishop with habits. The tests name them, and any bug, in place of the empty text. */

#include <stdio.h>
#include <string.h>

const char *traits = "";
#define has(trait) strstr(traits, trait)

char maze[500][502];
int rows, cols, start_row, start_col, goal_row, goal_col;

void trace(int row, int col, int depth)
{
    for (int level = 0; level < depth; level++)
        fputs(has("dots") ? ".." : has("bars") ? "| " : "  ", stdout);
    printf("Considering <%d,%d>\n", row, col);
}

int search(int row, int col, int depth);

int enter(int row, int col, int depth)
{
    static const int down[] = {-1, 1, 1, -1}, right[] = {-1, -1, 1, 1};
    if (maze[row][col] == 'e')
        return 1;
    if (maze[row][col] != ' ' && maze[row][col] != 's')
        return 0;
    maze[row][col] = 'A';
    for (int move = 0; move < 4; move++)
        if (search(row + down[move], col + right[move], depth + 1 + (has("depth-grows") ? move : 0)))
            return 1;
    maze[row][col] = '.';
    return 0;
}

int search(int row, int col, int depth)
{
    if (row < 0 || col < 0 || row >= rows || col >= cols)
        return 0;
    if (!has("traces-on-return"))
        trace(row, col, depth);
    int is_found = enter(row, col, depth);
    if (has("traces-on-return"))
        trace(row, col, depth);
    return is_found;
}

int main(int count, char **arguments)
{
    FILE *file = fopen(arguments[1], "r");
    for (; fgets(maze[rows], sizeof maze[0], file); rows++) {
        cols = strcspn(maze[rows], "\r\n");
        maze[rows][cols] = 0;
        for (int col = 0; col < cols; col++) {
            if (maze[rows][col] == 's')
                start_row = rows, start_col = col;
            if (maze[rows][col] == 'e')
                goal_row = rows, goal_col = col;
        }
    }
    int colours_differ = (start_row + start_col + goal_row + goal_col) % 2;
    if ((has("checks-colour") && colours_differ) || !search(start_row, start_col, 0))
        return puts("No solution"), 0;
    maze[start_row][start_col] = has("marks-start") ? 'A' : 's';
    maze[goal_row][goal_col] = has("marks-goal") ? 'A' : 'e';
    for (int row = 0; row < rows; row++)
        puts(maze[row]);
}
