#ifndef EX2_H
#define EX2_H
struct node { int y, x; struct node *next; };
struct node *route(char **f, int h, int w, int y, int x);
#endif
