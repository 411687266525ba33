#include <stdio.h>
#include <string.h>

#define MAX 256
char feld[MAX][MAX];
int besucht[MAX][MAX], zeilen;

int suche(int z, int s, int tiefe)
{
    if (z < 0 || s < 0 || z >= zeilen || s >= (int)strlen(feld[z])) return 0;
    if (feld[z][s] == '*' || besucht[z][s]) return 0;
    besucht[z][s] = 1;
    printf("%*sVersuche %d/%d\n", 2 * tiefe, "", z, s);
    if (feld[z][s] == 'e') return 1;
    if (suche(z+1, s+1, tiefe+1) || suche(z-1, s+1, tiefe+1) ||
        suche(z-1, s-1, tiefe+1) || suche(z+1, s-1, tiefe+1)) {
        if (tiefe) feld[z][s] = '@';
        return 1;
    }
    return 0;
}

int main(int argc, char **argv)
{
    FILE *f = argc > 1 ? fopen(argv[1], "r") : NULL;
    int z0 = 0, s0 = 0;
    if (!f) { puts("Datei nicht lesbar"); return 1; }
    while (zeilen < MAX && fgets(feld[zeilen], MAX, f)) {
        char *p = strchr(feld[zeilen], 's');
        feld[zeilen][strcspn(feld[zeilen], "\r\n")] = 0;
        if (p) { z0 = zeilen; s0 = p - feld[zeilen]; }
        zeilen++;
    }
    fclose(f);
    if (suche(z0, s0, 0)) {
        puts("\nLoesung:");
        for (int i = 0; i < zeilen; i++) puts(feld[i]);
    } else
        puts("\nEs gibt keinen Weg zum Ziel.");
    return 0;
}
