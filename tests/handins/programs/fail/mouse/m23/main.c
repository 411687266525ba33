#include "header.h"
int main(){
    printf("Give rows and columns\n");
    scanf("%d%d", &n, &m);
    srand(time(NULL));
    for(int i = 0; i < n; i++)
        for(int j = 0; j < m; j++) a[i][j] = rand() % 10 < 4;
    show();
    if(move(0, 0)){
        printf("The mouse got the cheese!\n");
        show();
    }
    else printf("The mouse is trapped :(\n");
    return 0;
}
