#ifndef LABYRINTH_H
#define LABYRINTH_H
#include <vector>

class Labyrinth {
public:
    Labyrinth(int n, int m);
    bool finde(int pos);
    void drucke() const;
private:
    int n, m;
    std::vector<char> feld;
    std::vector<bool> besucht;
};
#endif
