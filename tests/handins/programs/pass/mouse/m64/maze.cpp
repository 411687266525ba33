#include "maze.hpp"
#include <algorithm>
#include <iostream>
#include <random>
#include <ranges>

Grid random_grid(int n, int m) {
    std::mt19937 gen{std::random_device{}()};
    std::bernoulli_distribution wall{0.35};
    Grid g(n, std::vector<int>(m));
    for (auto& row : g) std::ranges::generate(row, [&] { return wall(gen); });
    return g;
}

bool search(Grid& s, int r, int c, Route& route) {
    if (r < 0 || c < 0 || r >= std::ssize(s) || c >= std::ssize(s[0]) || s[r][c]) return false;
    s[r][c] = 1;
    route.emplace_back(r, c);
    if (r == std::ssize(s) - 1 && c == std::ssize(s[0]) - 1) return true;
    for (int dr : {1, 0, -1})
        for (int dc : {1, 0, -1})
            if (search(s, r + dr, c + dc, route)) return true;
    route.pop_back();
    return false;
}

void draw(const Grid& g, const Route& route) {
    auto rule = [&] {
        for (auto i = g[0].size(); i > 0; --i) std::cout << "+---";
        std::cout << "+\n";
    };
    rule();
    for (int r : std::views::iota(0, int(g.size()))) {
        for (int c : std::views::iota(0, int(g[r].size())))
            std::cout << "| " << (std::ranges::count(route, std::pair{r, c}) ? '*' : char('0' + g[r][c])) << ' ';
        std::cout << "|\n";
        rule();
    }
}
