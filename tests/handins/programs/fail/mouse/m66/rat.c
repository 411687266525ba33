#include <stdio.h>
#include <stdlib.h>
#include "rat.h"

int a[64][64], mark[64][64];
int di[] = {0, 1, 1, 1, 0, -1, -1, -1};
int dj[] = {1, 1, 0, -1, -1, -1, 0, 1};

void intro(void)
{
   puts("=========== MOUSE IN A MAZE ===========");
   puts("0 is open, 1 is blocked, P is the path.");
   puts("For example:");
   puts("P 1 0\n1 P 1\n0 1 P");
   puts("=======================================");
}

void create(int n, int m)
{
   for (int i = 0; i < n; i++)
      for (int j = 0; j < m; j++)
         a[i][j] = rand() % 5 < 2;
   a[0][0] = 0;
}

void display(int n, int m)
{
   for (int i = 0; i < n; i++)
   {
      for (int j = 0; j < m; j++)
         printf("%c ", mark[i][j] == 2 ? 'P' : '0' + a[i][j]);
      puts("");
   }
}

int solve(int i, int j, int n, int m)
{
   if (i == n - 1 && j == m - 1)
   {
      mark[i][j] = 2;
      return 1;
   }
   if (i < 0 || j < 0 || i >= n || j >= m || a[i][j] == 1 || mark[i][j])
      return 0;
   mark[i][j] = 1;
   for (int d = 0; d < 8; d++)
      if (solve(i + di[d], j + dj[d], n, m))
      {
         mark[i][j] = 2;
         return 1;
      }
   return 0;
}
