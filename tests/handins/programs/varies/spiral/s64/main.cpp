#include <iostream>
#include "snail.h"

int main() {
  int n = 0;
  std::cout << "Power of two: ";
  if (std::cin >> n; n < 1) {
    std::cerr << "must be positive\n";
    return 1;
  }
  std::cout << "\nFrom the centre outwards:\n";
  unwind(build(n));
  std::cout << "\nDone.\n";
}
