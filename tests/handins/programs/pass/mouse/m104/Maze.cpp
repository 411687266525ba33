#include "Maze.hpp"
#include <cstdlib>
#include <iostream>
using namespace std;

Maze::Maze(int n, int m) : rows(n), cols(m), cell(n, vector<int>(m)), seen(cell) {
    for (auto &row : cell)
        for (int &v : row) v = rand() % 100 < 35;
}

void Maze::print() const {
    for (auto &row : cell) {
        for (int v : row) cout << v << ' ';
        cout << endl;
    }
}

bool Maze::solve(int r, int c) {
    if (r < 0 || c < 0 || r >= rows || c >= cols || cell[r][c] || seen[r][c]) return false;
    seen[r][c] = 1;
    path.push_back({r, c});
    if (r == rows - 1 && c == cols - 1) return true;
    for (int a : {1, 0, -1})
        for (int b : {1, 0, -1})
            if (solve(r + a, c + b)) return true;
    path.pop_back();
    return false;
}
