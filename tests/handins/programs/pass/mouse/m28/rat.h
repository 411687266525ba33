#define SZ 102
extern int g[SZ][SZ], n, m;
extern char trail[SZ][SZ];
void setup(void);
int escape(int i, int j);
