#include <iostream>
#include "Labyrinth.h"
using namespace std;

int main()
{
    int n, m;
    cout << "Zeilen: ";  cin >> n;
    cout << "Spalten: "; cin >> m;
    Labyrinth l(n, m);
    cout << "\nS = Start, Z = Ziel\n";
    l.drucke();
    if (l.finde(0))
    {
        cout << "Die Maus hat einen Weg gefunden:\n";
        l.drucke();
    }
    else cout << "Leider kein Weg.\n";
    cout << "Beenden mit Eingabetaste...";
    cin.ignore();
    cin.get();
}
