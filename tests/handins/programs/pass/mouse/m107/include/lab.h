#ifndef LAB_H
#define LAB_H
#define LIM 40
typedef struct {
    int n, m;
    char wall[LIM + 2][LIM + 2], seen[LIM + 2][LIM + 2];
    int moves[LIM * LIM];
} Lab;
extern const char *NAMES[8];
void lab_init(Lab *l);
int lab_walk(Lab *l, int r, int c, int depth);
#endif
