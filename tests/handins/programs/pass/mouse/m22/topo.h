#define DIM 64
extern int lab[DIM][DIM], righe, colonne;
void genera(void);
int cerca(int r, int c, int passo);
