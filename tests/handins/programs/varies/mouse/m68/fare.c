#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include "fare.h"

int satir, sutun;
static char harita[50][50], gezildi[50][50];

void doldur(void) {
    for (int i = 0; i < satir; i++)
        for (int j = 0; j < sutun; j++)
            harita[i][j] = (double)rand() / RAND_MAX < 0.4 ? '1' : '0';
    harita[0][0] = harita[satir - 1][sutun - 1] = '0';
}

void ciz(void) {
    printf("\033[2J\033[H\n"); // ekranı temizle
    for (int i = 0; i < satir; i++) {
        for (int j = 0; j < sutun; j++) printf("%c ", harita[i][j]);
        printf("\n");
    }
    fflush(stdout);
    usleep(100000);
}

int ilerle(int i, int j) {
    if (i < 0 || j < 0 || i >= satir || j >= sutun) return 0;
    if (harita[i][j] == '1' || gezildi[i][j]) return 0;
    gezildi[i][j] = 1;
    harita[i][j] = 'F';
    ciz();
    if (i == satir - 1 && j == sutun - 1) return 1;
    for (int a = 1; a > -2; a--)
        for (int b = 1; b > -2; b--)
            if (ilerle(i + a, j + b)) return 1;
    harita[i][j] = '0'; // çıkmaz sokak, geri dön
    return 0;
}
