#include <stdio.h>
#include "functions.h"

void fill(int size, int a[size][size]){
  for(int r=0;r<size;r++)
    for(int c=0;c<size;c++)
      a[r][c]=r*size+c+1;
}

//start = top left corner of this square, len = its side
void spiral(int size, int a[size][size], int start, int len){
  if(len<2)
    return;
  int end=start+len-1;
  int i;
  for(i=start;i<=end;i++) printf("%d, ",a[start][i]);   //right
  for(i=start+1;i<=end;i++) printf("%d, ",a[i][end]);   //down
  for(i=end-1;i>=start;i--) printf("%d, ",a[end][i]);   //left
  for(i=end-1;i>start;i--) printf("%d, ",a[i][start]);  //up
  spiral(size,a,start+1,len/2);
}
