#define N 60
int solve(int r, int c);
void display(void);
extern char lab[N][N];
extern int R, C;
