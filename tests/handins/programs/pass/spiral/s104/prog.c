#include <stdio.h>
#include "funcs.h"

int main(){
  int n=0;
  printf("Give n (1-%d)\n",MAXN);
  scanf("%d",&n);
  if(n<1||n>MAXN){
    printf("Out of range!\n");
    return 0;
  }
  side=1<<n;
  init();
  printf("[");
  leg(0,-1,0,1,side,side);
  printf("]\n");
}
