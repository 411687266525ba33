// Our generator in place of the engines of <random>, for a C++ program that names one.

#include <algorithm>
#include <cstdint>
#include <random>

extern "C" {
long long __maze_seed(unsigned long long seed);
unsigned long long __maze_seeded(long long index, unsigned long long most);
unsigned long long __maze_draw(long long *repeating, unsigned long long most, unsigned long long high);
unsigned long long __maze_raw_draw(long long *repeating, unsigned long long most);
}

namespace std {

// It has the type and the range of the engine that it replaces.
template <class Engine> struct __maze_engine {
    using result_type = typename Engine::result_type;
    static constexpr result_type default_seed = Engine::default_seed;
    long long repeating;

    __maze_engine(unsigned long long value = default_seed) { seed(value); }
    __maze_engine(seed_seq &values) { seed(values); }
    void seed(unsigned long long value = default_seed) { repeating = __maze_seed(value); }
    // A sequence has no one seed, so it gets a number that no program writes as a constant.
    void seed(seed_seq &) { __maze_seed(~0ULL); repeating = -1; }

    static constexpr result_type min() { return Engine::min(); }
    static constexpr result_type max() { return Engine::max(); }
    result_type operator()()
    {
        // Where 0 is out of range, the lowest number is one that leaves the same remainders.
        const result_type lowest = min() == 0 ? 0 : 1800;
        return lowest + __maze_raw_draw(&repeating, max() - lowest);
    }
};

// It mostly seeds an engine, which must not use up a cell's draw.
struct __maze_device {
    using result_type = unsigned;
    template <class... Token> __maze_device(Token &&...) {}
    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return ~0U; }
    result_type operator()()
    {
        static long long index = -1;
        return __maze_seeded(--index, max());
    }
};

// A library may take several numbers for one of a distribution, or reject the high one. These take
// one each. Every distribution of fractions goes through `generate_canonical`.
template <class Int = int> struct __maze_uniform_int : uniform_int_distribution<Int> {
    using uniform_int_distribution<Int>::uniform_int_distribution;
    using uniform_int_distribution<Int>::operator();
    __maze_uniform_int() = default;
    __maze_uniform_int(Int least, Int most) : uniform_int_distribution<Int>(least, most) {}
    template <class Engine> Int operator()(__maze_engine<Engine> &engine)
    {
        const unsigned long long most = 0ULL + this->b() - this->a();
        return this->a() + std::min(most, __maze_draw(&engine.repeating, most, most));
    }
};

#define __MAZE_ONE_DRAW_A_FRACTION(Engine) \
    template <> inline double generate_canonical<double, 53>(__maze_engine<Engine> &engine) \
    { \
        return __maze_raw_draw(&engine.repeating, (1ULL << 53) - 1) / 9007199254740992.0; \
    }
__MAZE_ONE_DRAW_A_FRACTION(minstd_rand0)
__MAZE_ONE_DRAW_A_FRACTION(minstd_rand)
__MAZE_ONE_DRAW_A_FRACTION(mt19937)

using __maze_default_engine = __maze_engine<default_random_engine>;
using __maze_minstd_rand = __maze_engine<minstd_rand>;
using __maze_mt19937 = __maze_engine<mt19937>;
using __maze_mt19937_64 = __maze_engine<mt19937_64>;

}

#define default_random_engine __maze_default_engine
#define minstd_rand __maze_minstd_rand
#define mt19937 __maze_mt19937
#define mt19937_64 __maze_mt19937_64
#define random_device __maze_device
#define uniform_int_distribution __maze_uniform_int
