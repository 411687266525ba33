/* A spiral that is right, unless the file `role` in its folder says `endless` or gives a status
   with which to die from N = 2 on. */

#include <stdio.h>
#include <string.h>
#include <windows.h>

static int side;

static void spiral(int first, int last)
{
    if (first > last)
        return;
    for (int col = first; col < last; col++) printf("%d ", first * side + col + 1);
    for (int row = first; row < last; row++) printf("%d ", row * side + last + 1);
    for (int col = last; col > first; col--) printf("%d ", last * side + col + 1);
    for (int row = last; row > first; row--) printf("%d ", row * side + first + 1);
    spiral(first + 1, last - 1);
}

int main(int count, char **words)
{
    char role[20] = "";
    unsigned status;
    FILE *file = fopen("role", "r");
    if (file)
        fscanf(file, "%19s", role);
    file = fopen("C:\\words", "w");
    for (int index = 1; index < count; index++) fprintf(file, "[%s]", words[index]);
    fclose(file);

    scanf("%d", &side);
    side = 1 << side;
    spiral(0, side - 1);
    fflush(stdout);
    if (!strcmp(role, "endless"))
        for (;;) {}
    /* Wine exits with 0 on a real stack overflow, so the status is given outright. */
    if (side > 2 && sscanf(role, "0x%x", &status) == 1)
        ExitProcess(status);
    return 0;
}
