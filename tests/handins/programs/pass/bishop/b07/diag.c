#include <stdio.h>
#include <string.h>

char map[200][256], mark[200][256];
int height;

int walk(int x, int y, int level)
{
    if (y < 0 || y >= height || x < 0 || x >= (int)strlen(map[y])) return 0;
    if (map[y][x] == '*' || mark[y][x]) return 0;
    mark[y][x] = 1;
    printf("%*sx=%d y=%d\n", level * 2, "", x, y);
    int ok = map[y][x] == 'e';
    for (int dx = 1; dx >= -1 && !ok; dx -= 2)
        for (int dy = -1; dy <= 1 && !ok; dy += 2)
            ok = walk(x + dx, y + dy, level + 1);
    if (ok) map[y][x] = '@';
    return ok;
}

int main(int argc, char **argv)
{
    FILE *fp = argc > 1 ? fopen(argv[1], "r") : NULL;
    int sx = 0, sy = 0;
    if (!fp) { fprintf(stderr, "usage: diag mazefile\n"); return 1; }
    while (height < 200 && fgets(map[height], 256, fp)) {
        map[height][strcspn(map[height], "\r\n")] = 0;
        char *p = strchr(map[height], 's');
        if (p) { sx = p - map[height]; sy = height; }
        height++;
    }
    fclose(fp);
    if (!walk(sx, sy, 0)) { puts("FAILED: exit unreachable"); return 0; }
    puts("SUCCESS");
    for (int y = 0; y < height; y++) puts(map[y]);
    return 0;
}
