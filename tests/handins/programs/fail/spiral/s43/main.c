//spiral program
#include <stdio.h>
#include "functions.h"

int main(){
  int n;
  printf("*** Spiral Printer ***\n");
  printf("n? ");
  scanf("%d",&n);
  if(n<1){
    printf("n has to be positive\n");
    return 0;
  }
  int size=1<<n;
  int a[size][size];
  fill(size,a);
  printf("Spiral: ");
  spiral(size,a,0,size);
  printf("\nDone.\n");
  return 0;
}
