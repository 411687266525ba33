#include <stdio.h>
#include "funcs.h"

int main(){
    int n, s = 1;
    printf("n? ");
    scanf("%d", &n);
    while(n--) s *= 2;
    fill(s);
    printf("Result: ");
    printRing(0, 0, s-1, s-1);
    printf("end\n");
}
