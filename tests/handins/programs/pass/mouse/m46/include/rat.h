#pragma once
#include <stdbool.h>

int *random_field(int n, int m);
void dump(const int *f, int n, int m);
bool walk(const int *f, bool *seen, int n, int m, int i, int j);
