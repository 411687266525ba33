// Our generator in place of the engines of <random>, for a C++ program that names one.

#include <random>

extern "C" unsigned long long maze_draw(unsigned long long most);
extern "C" unsigned long long maze_seeded(unsigned long long most);

namespace std {
struct maze_engine {
    using result_type = unsigned long long;
    template <class... Seeds> maze_engine(Seeds &&...) {}
    template <class... Seeds> void seed(Seeds &&...) {}
    static constexpr result_type min() { return 0; }
    // So wide that a distribution takes just one draw for a double.
    static constexpr result_type max() { return ~0ULL >> 1; }
    result_type operator()() { return maze_draw(max()); }
};

// It mostly seeds an engine, which must not use up a cell's draw.
struct maze_device : maze_engine {
    result_type operator()() { return maze_seeded(max()); }
};
}

#define default_random_engine maze_engine
#define minstd_rand maze_engine
#define mt19937 maze_engine
#define mt19937_64 maze_engine
#define random_device maze_device
