#include <stdio.h>
#include "mysz.h"

int main(void)
{
    int n = wczytaj("n");
    int m = wczytaj("m");
    puts("\nPlansza:");
    losuj(n, m);
    if (!szukaj(0, 0, n, m)) puts("Brak drogi.");
    return 0;
}
