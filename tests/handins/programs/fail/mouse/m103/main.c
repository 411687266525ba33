#include "header.h"

int main(){
	srand(time(NULL));
	printf("rows? "); scanf("%d",&n);
	printf("columns? "); scanf("%d",&m);
	generate();
	printf("\n");
	for(int i=0;i<n;i++){
		for(int j=0;j<m;j++) printf("%d ",grid[i][j]);
		printf("\n");
	}
	if(run(0,0)){
		printf("The mouse gets the cheese:\n");
		printRoute();
	}
	else printf("The mouse is trapped\n");
}
