#define MAXN 10
extern int side;
void init(void);
void leg(int r, int c, int dr, int dc, int len, int other);
