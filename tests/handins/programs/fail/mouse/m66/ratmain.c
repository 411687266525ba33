#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include "rat.h"

int main(void)
{
   int n, m;
   srand(time(NULL) ^ getpid());
   intro();
   printf("Give n and m (max 64): ");
   scanf("%d%d", &n, &m);
   create(n, m);
   puts("\nYour maze:");
   display(n, m);
   if (solve(0, 0, n, m))
   {
      puts("SUCCESS");
      display(n, m);
   }
   else
      puts("FAILURE, the mouse is stuck");
   return 0;
}
