#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "functions.h"

int main(){
	int g[SIZE][SIZE],n,m;
	char again;
	srand(time(NULL));
	do{
		printf("rows? "); scanf("%d",&n);
		printf("cols? "); scanf("%d",&m);
		printf("\n");
		makeGrid(g,n,m);
		showGrid(g,n,m);
		if(walk(g,n,m,0,0)){
			printf("Path found\n");
			showGrid(g,n,m);
		}
		else printf("No path found\n");
		printf("Play again (y/n)? ");
		again='n';
		scanf(" %c",&again);
	}while(again=='y'||again=='Y');
	return 0;
}
