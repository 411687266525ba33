#ifndef PATH_H
#define PATH_H
#include <string>
#include <vector>
typedef std::vector<std::vector<int> > Grid;
Grid randomGrid(int n, int m);
bool search(Grid &g, int r, int c, std::string &trail);
#endif
