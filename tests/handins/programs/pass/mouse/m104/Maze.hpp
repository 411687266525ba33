#pragma once
#include <utility>
#include <vector>

class Maze {
public:
    Maze(int n, int m);
    void print() const;
    bool solve(int r, int c);
    std::vector<std::pair<int, int>> path;
private:
    int rows, cols;
    std::vector<std::vector<int>> cell, seen;
};
