#include <stdio.h>
#include "funcs.h"

int side;
int M[1<<MAXN][1<<MAXN];

void init(void){
  int v=0;
  for(int i=0;i<side;i++)
    for(int j=0;j<side;j++)
      M[i][j]=++v;
}

// walk one straight leg then turn right
void leg(int r, int c, int dr, int dc, int len, int other){
  if(len==0) return;
  for(int k=0;k<len;k++){
    r+=dr; c+=dc;
    if(M[r][c]!=1) printf(", ");
    printf("%d",M[r][c]);
  }
  leg(r,c,dc,-dr,other-1,len);
}
