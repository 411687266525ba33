void intro(void);
void create(int n, int m);
void display(int n, int m);
int solve(int i, int j, int n, int m);
