#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "fare.h"

int main() {
    printf("Satır ve sütun sayısını giriniz (en çok 50): ");
    scanf("%d %d", &satir, &sutun);
    srand(time(NULL));
    doldur();
    ciz();
    if (ilerle(0, 0)) {
        printf("Fare çıkışa ulaştı! (F = izlediği yol)\n");
    } else {
        ciz();
        printf("Yol bulunamadı.\n");
    }
    return 0;
}
