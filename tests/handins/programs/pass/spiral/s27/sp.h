#ifndef SP_H
#define SP_H
void leg(int *cell, int step, int len, int width);
#endif
