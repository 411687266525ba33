#include <stdio.h>
#include "funcs.h"
int mat[256][256];

void fill(int s){
    int v = 1;
    for(int i=0;i<s;i++) for(int j=0;j<s;j++) mat[i][j] = v++;
}

void printRing(int top, int left, int bottom, int right){
    if(top > bottom) return;
    for(int j=left;j<=right;j++) printf("%d, ", mat[top][j]);
    for(int i=top+1;i<=bottom;i++) printf("%d, ", mat[i][right]);
    for(int j=right-1;j>=left;j--) printf("%d, ", mat[bottom][j]);
    for(int i=bottom-1;i>=top;i--) printf("%d, ", mat[i][left]);
    printRing(top+1, left+1, bottom-1, right-1);
}
