#include "Labyrinth.h"
#include <chrono>
#include <iostream>
#include <random>
using namespace std;

Labyrinth::Labyrinth(int n, int m) : n(n), m(m), feld(n * m), besucht(n * m)
{
    default_random_engine zufall(chrono::steady_clock::now().time_since_epoch().count());
    uniform_int_distribution<int> muenze(0, 1);
    for (char &f : feld) f = '0' + muenze(zufall);
    feld.front() = 'S';
    feld.back() = 'Z';
}

bool Labyrinth::finde(int pos)
{
    if (pos < 0 || pos >= n * m || feld[pos] == '1' || besucht[pos]) return false;
    besucht[pos] = true;
    if (pos == n * m - 1) return true;
    for (int schritt : {m + 1, m, 1, m - 1, -m + 1, -1, -m, -m - 1})
    {
        if (finde(pos + schritt))
        {
            if (pos != 0) feld[pos] = '*';
            return true;
        }
    }
    return false;
}

void Labyrinth::drucke() const
{
    for (int i = 0; i < n * m; i++)
        cout << feld[i] << (i % m == m - 1 ? "\n" : " ");
}
