extern int mat[128][128];
void build(int side);
void around(int top, int bottom, int left, int right);
