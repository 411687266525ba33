#include <fstream>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

vector<string> maze;
set<pair<int, int>> used;

bool dfs(int r, int c, int d) {
    if (r < 0 || r >= (int)maze.size() || c < 0 || c >= (int)maze[r].size()) return false;
    if (maze[r][c] == '*' || !used.insert({r, c}).second) return false;
    cout << string(2 * d, ' ') << "enter " << r << " " << c << endl;
    if (maze[r][c] == 'e') return true;
    for (int a : {1, -1})
        for (int b : {-1, 1})
            if (dfs(r + a, c + b, d + 1)) {
                if (d) maze[r][c] = a == b ? '\\' : '/';
                return true;
            }
    cout << string(2 * d, ' ') << "dead end, backing up" << endl;
    return false;
}

int main(int argc, char* argv[]) {
    if (argc != 2) return 1;
    ifstream in(argv[1]);
    for (string s; getline(in, s);) maze.push_back(s);
    bool done = false;
    for (size_t i = 0; i < maze.size(); i++)
        if (maze[i].find('s') != string::npos) done = dfs(i, maze[i].find('s'), 0);
    cout << endl;
    if (done)
        for (auto& s : maze) cout << s << endl;
    else
        cout << "Impossible." << endl;
}
