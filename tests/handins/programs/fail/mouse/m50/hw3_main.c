//HW3 Q2
#include "hw3.h"

int a[SIZE][SIZE], sol[SIZE][SIZE];

int main(){
    int n,m;
    srand(time(NULL));
    printf("Enter n (max 30): ");
    scanf("%d",&n);
    printf("Enter m (max 30): ");
    scanf("%d",&m);
    randomize(a,n,m);
    printf("\nRandom matrix:\n");
    display(a,n,m);
    if(mouse(a,sol,0,0,n,m)){
        printf("\nSolution matrix (1 = mouse goes here):\n");
        display(sol,n,m);
    }
    else
        printf("\nSolution doesn't exist\n");
    return 0;
}
