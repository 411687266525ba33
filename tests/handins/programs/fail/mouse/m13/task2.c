#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int A[100][100], sol[100][100], n, m;

int mouse(int i, int j)
{
   if(i<0 || j<0 || i>n-1 || j>m-1) return 0;
   if(A[i][j]==1 || sol[i][j]==1) return 0;
   sol[i][j]=1;
   if(i==n-1 && j==m-1) return 1;
   if(mouse(i-1,j)) return 1;
   if(mouse(i-1,j+1)) return 1;
   if(mouse(i,j+1)) return 1;
   if(mouse(i+1,j+1)) return 1;
   if(mouse(i+1,j)) return 1;
   if(mouse(i+1,j-1)) return 1;
   if(mouse(i,j-1)) return 1;
   if(mouse(i-1,j-1)) return 1;
   return 0;
}

int main()
{
   int i,j;
   srand(time(0));
   printf("Give n: "); scanf("%d",&n);
   printf("Give m: "); scanf("%d",&m);
   printf("\nArray\n");
   for(i=0;i<n;i++){
      for(j=0;j<m;j++){
         A[i][j] = rand() > 0.6*RAND_MAX;
         printf("%d  ",A[i][j]);
      }
      printf("\n");
   }
   if(mouse(0,0)==0){ printf("Solution doesn't exist\n"); return 0; }
   printf("Solution\n");
   for(i=0;i<n;i++){
      for(j=0;j<m;j++){
         if(sol[i][j]) printf("x  "); else printf("%d  ",A[i][j]);
      }
      printf("\n");
   }
   return 0;
}
