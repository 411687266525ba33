/* TP4 : le fou dans le labyrinthe
 * */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdbool.h>

#define TAILLE 200

typedef struct {
    char cases[TAILLE][TAILLE];
    bool vu[TAILLE][TAILLE];
    int nb_lignes, nb_colonnes;
} Laby;

static void charger(Laby *l, const char *nom) {
    char tampon[TAILLE];
    FILE *f = fopen(nom, "r");
    if (!f) {
        perror(nom);
        exit(EXIT_FAILURE);
    }
    while (l->nb_lignes < TAILLE && fgets(tampon, TAILLE, f)) {
        tampon[strcspn(tampon, "\r\n")] = 0;
        if (*tampon) strcpy(l->cases[l->nb_lignes++], tampon);
    }
    l->nb_colonnes = strlen(l->cases[0]);
    fclose(f);
}

static bool accessible(Laby *l, int i, int j) {
    return i >= 0 && i < l->nb_lignes && j >= 0 && j < l->nb_lignes
        && l->cases[i][j] != '*' && l->cases[i][j] != 0 && !l->vu[i][j];
}

static bool chercher(Laby *l, int i, int j, int prof) {
    for (int k = 0; k < prof; k++) printf("  ");
    printf("essai (%d;%d)\n", i, j);
    if (l->cases[i][j] == 'e') return true;
    l->vu[i][j] = true;
    for (int di = -1; di <= 1; di += 2)
        for (int dj = -1; dj <= 1; dj += 2)
            if (accessible(l, i + di, j + dj) && chercher(l, i + di, j + dj, prof + 1)) {
                if (l->cases[i][j] == ' ') l->cases[i][j] = 'F';
                return true;
            }
    return false;
}

int main(int argc, char **argv) {
    static Laby l;
    bool trouve = false;
    if (argc != 2) {
        printf("usage : %s fichier\n", argv[0]);
        return 1;
    }
    charger(&l, argv[1]);
    for (int i = 0; i < l.nb_lignes; i++)
        for (int j = 0; j < l.nb_colonnes; j++)
            if (l.cases[i][j] == 's') trouve = chercher(&l, i, j, 0);
    if (trouve) {
        printf("\nChemin du fou :\n");
        for (int i = 0; i < l.nb_lignes; i++) printf("%s\n", l.cases[i]);
    } else {
        printf("\nAucun chemin possible.\n");
    }
    return 0;
}
