#include "Maze.hpp"
#include <cstdlib>
#include <ctime>
#include <iostream>

int main() {
    int n, m;
    std::cout << "Maze size (rows cols):" << std::endl;
    if (!(std::cin >> n >> m) || n <= 0 || m <= 0) {
        std::cerr << "Bad size\n";
        return 1;
    }
    srand(time(nullptr));
    Maze maze(n, m);
    maze.print();
    if (!maze.solve(0, 0)) std::cout << "Could not reach the exit.\n";
    int step = 1;
    for (auto p : maze.path)
        std::cout << "Step " << step++ << ": row " << p.first + 1 << ", col " << p.second + 1 << "\n";
}
