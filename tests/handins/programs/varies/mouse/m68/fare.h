#ifndef FARE_H
#define FARE_H
extern int satir, sutun;
void doldur(void);
void ciz(void);
int ilerle(int i, int j);
#endif
