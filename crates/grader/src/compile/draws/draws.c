/* Our generator, linked into every C and C++ program. `mod.rs` says what it draws.
   The names that begin with two underscores are reserved, so no student's program has them. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { MAX_SEEDS = 64, MAX_REPEATS = 10, NOT_REPEATING = -1 };

/* How many numbers have been drawn, repeats aside. */
static long long drawn;

/* The latest seed that the program has given. Without one, `rand` starts from 1. */
static unsigned long long latest_seed = 1;

/* The number from 0 to `most` that our seed has at this index. This is SplitMix64. */
unsigned long long __maze_seeded(long long index, unsigned long long most)
{
    static unsigned long long seed;
    unsigned long long mixed;
    if (!seed && getenv("MAZE_SEED"))
        seed = strtoul(getenv("MAZE_SEED"), NULL, 10);
    mixed = seed + (index + 1) * 0x9E3779B97F4A7C15ULL;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9ULL;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBULL;
    mixed ^= mixed >> 31;
    return most + 1 ? mixed % (most + 1) : mixed;
}

/* For a generator that gets this seed: the index from which it repeats, or NOT_REPEATING. */
long long __maze_seed(unsigned long long seed)
{
    static struct { unsigned long long seed; long long first; int repeats; } known[MAX_SEEDS];
    static int count;
    int at = 0;
    latest_seed = seed;
    while (at < count && known[at].seed != seed)
        at++;
    if (at < count && known[at].repeats++ < MAX_REPEATS)
        return known[at].first;
    if (at < MAX_SEEDS) {
        known[at].seed = seed;
        known[at].first = drawn;
        known[at].repeats = 0;
        count += at == count;
    }
    return NOT_REPEATING;
}

/* A generator's next number from 0 to `most`. `high` is the one for an `h`. */
unsigned long long __maze_draw(long long *repeating, unsigned long long most, unsigned long long high)
{
    static const char *draws;
    static long long length;
    long long index = *repeating == NOT_REPEATING ? drawn : (*repeating)++;
    if (!draws) {
        draws = getenv("MAZE_DRAWS") ? getenv("MAZE_DRAWS") : "";
        length = strlen(draws);
        if (getenv("MAZE_TELL_SEED"))
            fprintf(stderr, "\nmaze-grader saw the seed %llu\n", latest_seed);
    }
    if (index >= drawn)
        drawn = index + 1;
    if (index >= length)
        return __maze_seeded(index - length, most);
    return draws[index] == 'h' ? high : draws[index] - '0';
}

/* The high number leaves the highest remainder by 2, 3, 4, 5, 10 and 100 too. */
unsigned long long __maze_raw_draw(long long *repeating, unsigned long long most)
{
    return __maze_draw(repeating, most, most - most % 1800 - 1);
}

static long long repeating = NOT_REPEATING;

/* They are weak, since a program may have functions of its own with these names. */
#ifdef _WIN32
int __wrap_rand(void) { return (int)__maze_raw_draw(&repeating, RAND_MAX); }
void __wrap_srand(unsigned seed) { repeating = __maze_seed(seed); }
#else
__attribute__((weak)) int rand(void) { return (int)__maze_raw_draw(&repeating, RAND_MAX); }
__attribute__((weak)) void srand(unsigned seed) { repeating = __maze_seed(seed); }
#endif
__attribute__((weak)) long random(void) { return (long)__maze_raw_draw(&repeating, 2147483647); }
__attribute__((weak)) void srandom(unsigned seed) { repeating = __maze_seed(seed); }
__attribute__((weak)) long lrand48(void) { return (long)__maze_raw_draw(&repeating, 2147483647); }
__attribute__((weak)) double drand48(void) { return __maze_raw_draw(&repeating, 2147483647) / 2147483648.0; }
__attribute__((weak)) void srand48(long seed) { repeating = __maze_seed(seed); }

/* As at a terminal, so that a crash does not lose the lines before it. Windows cannot buffer by lines. */
__attribute__((constructor)) static void write_by_lines(void)
{
#ifdef _WIN32
    setvbuf(stdout, NULL, _IONBF, 0);
#else
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
#endif
}

#ifdef __cplusplus
}
#endif
