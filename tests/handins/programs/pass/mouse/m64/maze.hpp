#pragma once
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;
using Route = std::vector<std::pair<int, int>>;

[[nodiscard]] Grid random_grid(int n, int m);
[[nodiscard]] bool search(Grid& scratch, int r, int c, Route& route);
void draw(const Grid& g, const Route& route = {});
