#include "header.h"
int a[50][50], path[50][50], n, m;
int been[50][50];

int move(int x, int y){
    been[x][y] = path[x][y] = 1;
    if(x == n-1 && y == m-1) return 1;
    for(int i = x+1; i >= x-1; i--)
        for(int j = y+1; j >= y-1; j--)
            if(i >= 0 && j >= 0 && i < n && j < m && a[i][j] == 0 && !been[i][j])
                if(move(i, j)) return 1;
    path[x][y] = 0;
    return 0;
}

void show(void){
    for(int i = 0; i < n; i++){
        for(int j = 0; j < m; j++)
            if(path[i][j]) printf("* "); else printf("%d ", a[i][j]);
        printf("\n");
    }
}
