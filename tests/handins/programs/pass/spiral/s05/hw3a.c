#include <stdio.h>
#include <math.h>

int M[256][256];

int main()
{
    int n, i, j;
    printf("Input n\n");
    scanf("%d", &n);
    int s = (int)round(pow(2, n));
    for (i = 0; i < s; i++)
        for (j = 0; j < s; j++)
            M[i][j] = s * i + j + 1;

    int di = 0, dj = 1;
    i = j = 0;
    for (int done = 0; done < s * s; done++) {
        printf(done ? " -> %d" : "%d", M[i][j]);
        M[i][j] = 0;
        if (i + di < 0 || i + di >= s || j + dj < 0 || j + dj >= s || M[i + di][j + dj] == 0) {
            int t = di; di = dj; dj = -t;   // turn right
        }
        i += di; j += dj;
    }
    printf("\nFinished, %d elements printed.\n", s * s);
    return 0;
}
