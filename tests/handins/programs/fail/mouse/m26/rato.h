#define T 60
extern int mapa[T][T], marca[T][T];
int anda(int l, int c, int n, int m);
void imprime(int n, int m);
