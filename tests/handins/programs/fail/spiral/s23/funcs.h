extern int mat[256][256];
void fill(int s);
void printRing(int top, int left, int bottom, int right);
