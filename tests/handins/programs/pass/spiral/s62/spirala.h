int *utworz(int bok);
void spirala(const int *t, int bok, int od, int dl);
