// g++ -std=c++20 main.cpp maze.cpp
#include <iostream>
#include "maze.hpp"

int main() {
    int n{}, m{};
    std::cout << "Maze size (n m): ";
    if (!(std::cin >> n >> m) || n < 1 || m < 1) return 1;
    const auto grid = random_grid(n, m);
    std::cout << '\n';
    draw(grid);
    auto scratch = grid;
    if (Route route; search(scratch, 0, 0, route)) {
        std::cout << "Escaped in " << route.size() - 1 << " moves:\n";
        draw(grid, route);
    } else {
        std::cout << "There is no way out.\n";
    }
}
