/* bishop.c - lab section B */
#include <stdio.h>
#include <string.h>

#define MAX 256

char maze[MAX][MAX];
int been[MAX][MAX];
int rows, cols;

int step(int y, int x, int depth)
{
    if (y < 0 || x < 0 || y >= rows || x >= cols) return 0;
    if (maze[y][x] == '*' || been[y][x]) return 0;

    been[y][x] = 1;
    printf("%*sx=%d y=%d\n", depth * 2, "", x, y);
    if (maze[y][x] == 'e') return 1;

    if (step(y + 1, x - 1, depth + 1) || step(y + 1, x + 1, depth + 1) ||
        step(y - 1, x - 1, depth + 1) || step(y - 1, x + 1, depth + 1)) {
        if (depth > 0) maze[y][x] = '.';
        return 1;
    }
    return 0;
}

int main(int argc, char *argv[])
{
    FILE *fp;
    int sx = 0, sy = 0, i;

    if (argc < 2 || (fp = fopen(argv[1], "r")) == NULL) {
        fprintf(stderr, "can't open maze file\n");
        return 1;
    }
    while (rows < MAX && fgets(maze[rows], MAX, fp)) {
        char *p;
        maze[rows][strcspn(maze[rows], "\r\n")] = '\0';
        if (maze[rows][0] == '\0') continue;
        if ((p = strchr(maze[rows], 's')) != NULL) {
            sy = rows;
            sx = p - maze[rows];
        }
        rows++;
    }
    fclose(fp);
    cols = strlen(maze[0]);
    printf("Loaded %d x %d maze\n\n", rows, cols);

    if (step(sy, sx, 0)) {
        printf("\nSOLVED\n");
        for (i = 0; i < rows; i++) puts(maze[i]);
    } else
        printf("\nUNSOLVABLE\n");
    return 0;
}
