#ifndef SNAIL_H
#define SNAIL_H
void snail(const int *corner, int stride, int width);
#endif
