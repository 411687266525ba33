/* Linked into every C and C++ program that `grade` builds.

   rand() and random() first return one number for each character of MAZE_DRAWS: a digit stands
   for itself, and `h` for a high number. After those they are an ordinary generator. */

#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

static unsigned long long state = 1;

static long draw(long most)
{
    static const char *draws;
    if (!draws)
        draws = getenv("MAZE_DRAWS");
    if (draws && *draws) {
        char next = *draws++;
        /* The high number leaves the highest remainder by 2, 3, 4, 5, 10 and 100 too. */
        return next == 'h' ? most - most % 1800 - 1 : next - '0';
    }
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (long)((state >> 33) % (most + 1ULL));
}

/* They are weak, since a program may have functions of its own with these names. */
__attribute__((weak)) int rand(void) { return (int)draw(RAND_MAX); }
__attribute__((weak)) long random(void) { return draw(2147483647L); }
__attribute__((weak)) void srand(unsigned seed) { state = seed * 0x9E3779B97F4A7C15ULL; }
__attribute__((weak)) void srandom(unsigned seed) { srand(seed); }

/* So that a crash does not lose what was printed before it. */
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

#ifdef __cplusplus
}
#endif
