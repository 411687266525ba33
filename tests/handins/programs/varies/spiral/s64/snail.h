#pragma once
#include <vector>
using Matrix = std::vector<std::vector<int>>;
Matrix build(int n);
void unwind(const Matrix& m, int layer = 0);
