#include "snail.h"
#include <chrono>
#include <iostream>
#include <numeric>
#include <thread>
using namespace std::chrono_literals;

Matrix build(int n) {
  const int side = 1 << n;
  Matrix m(side, std::vector<int>(side));
  for (int r = 0; r < side; ++r) std::iota(m[r].begin(), m[r].end(), r * side + 1);
  return m;
}

static void type(int v) {  // typewriter effect
  std::cout << v << ' ' << std::flush;
  std::this_thread::sleep_for(15ms);
}

// Inner layers first, so the spiral grows out from the middle.
void unwind(const Matrix& m, int layer) {
  const int a = layer, b = static_cast<int>(m.size()) - 1 - layer;
  if (a > b) return;
  unwind(m, layer + 1);
  for (int r = a + 1; r <= b; ++r) type(m[r][a]);
  for (int c = a + 1; c <= b; ++c) type(m[b][c]);
  for (int r = b - 1; r >= a; --r) type(m[r][b]);
  for (int c = b - 1; c >= a; --c) type(m[a][c]);
}
