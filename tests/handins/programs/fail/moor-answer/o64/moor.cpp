#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

const int H = 5, W = 8;
bool land[H][W];

bool searchPath(int r, int c) {
    if (r < 0 || r >= H) return false;
    if (c == W - 1) return true;   // reached the far side
    if (!land[r][c]) return false;
    return searchPath(r - 1, c + 1) || searchPath(r, c + 1) || searchPath(r + 1, c + 1);
}

int main() {
    srand(time(0));
    cout << "L = land, w = water\n";
    for (int trial = 1; trial <= 4; trial++) {
        cout << "\nMoor #" << trial << "\n";
        for (int r = 0; r < H; r++) {
            cout << "|";
            for (int c = 0; c < W; c++) {
                land[r][c] = rand() % 2;
                cout << (land[r][c] ? 'L' : 'w') << "|";
            }
            cout << endl;
        }
        bool ok = false;
        for (int r = 0; r < H && !ok; r++) ok = searchPath(r, 0);
        cout << "Traversal possible: " << boolalpha << ok << endl;
    }
    return 0;
}
