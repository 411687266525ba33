#define TAM 60
void imprime(int mat[TAM][TAM], int n, int m);
int anda(int mat[TAM][TAM], int sol[TAM][TAM], int n, int m, int i, int j);
