/* Our generator, linked into every C and C++ program. `mod.rs` says what it draws. */

#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A number from 0 to `most`, from the seed. This is SplitMix64. */
unsigned long long maze_seeded(unsigned long long most)
{
    static unsigned long long state;
    unsigned long long mixed;
    if (!state && getenv("MAZE_SEED"))
        state = strtoul(getenv("MAZE_SEED"), NULL, 10);
    mixed = state += 0x9E3779B97F4A7C15ULL;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9ULL;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBULL;
    return (mixed ^ mixed >> 31) % (most + 1);
}

/* The same, but from the draws while they last. */
unsigned long long maze_draw(unsigned long long most)
{
    static const char *draws;
    char next;
    if (!draws)
        draws = getenv("MAZE_DRAWS") ? getenv("MAZE_DRAWS") : "";
    if (!*draws)
        return maze_seeded(most);
    next = *draws++;
    /* The high number leaves the highest remainder by 2, 3, 4, 5, 10 and 100 too. */
    return next == 'h' ? most - most % 1800 - 1 : next - '0';
}

/* They are weak, since a program may have functions of its own with these names. None of them
   heeds `srand`. */
#ifdef _WIN32
int __wrap_rand(void) { return (int)maze_draw(RAND_MAX); }
#else
__attribute__((weak)) int rand(void) { return (int)maze_draw(RAND_MAX); }
#endif
__attribute__((weak)) long random(void) { return (long)maze_draw(2147483647); }
__attribute__((weak)) long lrand48(void) { return (long)maze_draw(2147483647); }
__attribute__((weak)) double drand48(void) { return maze_draw(2147483647) / 2147483648.0; }

/* So that a crash does not lose what was printed before it. */
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

#ifdef __cplusplus
}
#endif
