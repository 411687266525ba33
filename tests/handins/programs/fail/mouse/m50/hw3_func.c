#include "hw3.h"

int tried[SIZE][SIZE];

void randomize(int a[SIZE][SIZE], int n, int m){
    for(int i=0;i<n;i++)
        for(int j=0;j<m;j++)
            a[i][j]=rand()%5<2;
    a[0][0]=0;
    a[n-1][m-1]=0;
}

void display(int a[SIZE][SIZE], int n, int m){
    for(int i=0;i<n;i++){
        for(int j=0;j<m;j++)
            printf(" %d ",a[i][j]);
        printf("\n");
    }
}

int isSafe(int a[SIZE][SIZE], int i, int j, int n, int m){
    return i>=0 && i<n && j>=0 && j<n && a[i][j]==0 && !tried[i][j];
}

int mouse(int a[SIZE][SIZE], int sol[SIZE][SIZE], int i, int j, int n, int m){
    int di[]={1,1,0,-1,1,-1,0,-1};
    int dj[]={1,0,1,1,-1,0,-1,-1};
    if(!isSafe(a,i,j,n,m)) return 0;
    tried[i][j]=1;
    sol[i][j]=1;
    if(i==n-1 && j==m-1) return 1;
    for(int k=0;k<8;k++){
        if(mouse(a,sol,i+di[k],j+dj[k],n,m)) return 1;
    }
    sol[i][j]=0; //backtrack
    return 0;
}
