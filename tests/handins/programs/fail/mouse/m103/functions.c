#include "header.h"

int grid[100][100], n, m;
int mark[100][100], px[10000], py[10000], len;
int dx[8] = {1, 1, 0, 1, -1, 0, -1, -1};
int dy[8] = {1, 0, 1, -1, -1, -1, 0, -1};

void generate(void){
	for(int i=0;i<n;i++)
		for(int j=0;j<m;j++)
			grid[i][j]=rand()%2;
	grid[0][0]=0;
	grid[n-1][m-1]=0;
}

int run(int x, int y){
	if(x<0||y<0||x>=n||y>=m) return 0;
	if(grid[x][y]==1||mark[x][y]) return 0;
	mark[x][y]=1;
	px[len]=x; py[len]=y; len++;
	if(x==n-1&&y==m-1) return 1;
	for(int k=0;k<8;k++)
		if(run(x+dx[k],y+dy[k])) return 1;
	len--;
	return 0;
}

void printRoute(void){
	for(int i=0;i<len;i++)
		printf("(%d, %d)%s",px[i],py[i],i<len-1?" -> ":"\n");
}
