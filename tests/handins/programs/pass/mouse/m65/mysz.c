#include <stdio.h>
#include <stdlib.h>
#include "mysz.h"

int plansza[N][N];
static char byla[N][N];

int wczytaj(const char *nazwa)
{
    int x = 0;
    printf("Podaj %s (1-%d): ", nazwa, N);
    if (scanf("%d", &x) == 1 && x >= 1 && x <= N) return x;
    scanf("%*[^\n]");
    puts("Zla wartosc!");
    return wczytaj(nazwa);
}

void losuj(int n, int m)
{
    for (int w = 0; w < n; w++, puts(""))
        for (int k = 0; k < m; k++) {
            plansza[w][k] = (w + k == 0 || w + k == n + m - 2) ? 0 : rand() % 3 == 0;
            printf("%d", plansza[w][k]);
        }
}

/* droga wypisuje sie przy powrocie z rekurencji, czyli od konca */
int szukaj(int w, int k, int n, int m)
{
    if (w < 0 || k < 0 || w >= n || k >= m || plansza[w][k] || byla[w][k]) return 0;
    byla[w][k] = 1;
    int jest = w == n - 1 && k == m - 1;
    if (jest) puts("Droga (od mety do startu):");
    for (int i = 8; i >= 0 && !jest; i--)
        jest = szukaj(w + i / 3 - 1, k + i % 3 - 1, n, m);
    if (jest) printf("wiersz %d, kolumna %d\n", w + 1, k + 1);
    return jest;
}
