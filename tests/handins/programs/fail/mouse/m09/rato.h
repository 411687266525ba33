#define TAM 70
void gerar(int l, int c);
void imprimir(int l, int c);
int caminho(int i, int j, int l, int c);
