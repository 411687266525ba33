#include <cstdlib>
#include <ctime>
#include <iostream>
#include "path.h"
using namespace std;

int main()
{
    int n, m;
    srand(time(0));
    cout << "*** Mouse in a maze ***\nHow many rows? ";
    cin >> n;
    cout << "How many columns? ";
    cin >> m;
    cout << endl;
    Grid g = randomGrid(n, m);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) cout << g[i][j] << "\t";
        cout << endl;
    }
    string trail;
    if (search(g, 0, 0, trail)) cout << "The path is: " << trail << endl;
    else cout << "A path does not exist." << endl;
    return 0;
}
