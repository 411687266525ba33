#include <stdio.h>
#include <stdlib.h>
#include "functions.h"

void makeGrid(int g[][SIZE], int n, int m){
	int i,j;
	for(i=0;i<n;i++) for(j=0;j<m;j++) g[i][j]=rand()%2;
	g[0][0]=0;
	g[n-1][m-1]=0;
}

void showGrid(int g[][SIZE], int n, int m){
	int i,j;
	for(i=0;i<n;i++){
		for(j=0;j<m;j++){
			if(g[i][j]==5) printf("@ ");
			else printf("%d ",g[i][j]==1);
		}
		printf("\n");
	}
}

int walk(int g[][SIZE], int n, int m, int x, int y){
	if(x<0||y<0||x>=n||y>=m||g[x][y]!=0) return 0;
	g[x][y]=5;
	if(x==n-1&&y==m-1) return 1;
	if(walk(g,n,m,x+1,y+1)) return 1; //down right
	if(walk(g,n,m,x+1,y)) return 1;   //down
	if(walk(g,n,m,x,y+1)) return 1;   //right
	if(walk(g,n,m,x+1,y-1)) return 1; //down left
	if(walk(g,n,m,x+1,y-1)) return 1; //up right
	if(walk(g,n,m,x,y-1)) return 1;   //left
	if(walk(g,n,m,x-1,y)) return 1;   //up
	if(walk(g,n,m,x-1,y-1)) return 1; //up left
	g[x][y]=9;
	return 0;
}
