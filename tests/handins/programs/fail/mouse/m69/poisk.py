from random import randint

put = []
byli = set()


def sozdat(n, m):
    pole = [[randint(0, 1) for j in range(m)] for i in range(n)]
    pole[0][0] = 0
    pole[n-1][m-1] = 0
    return pole


def idti(pole, i, j):
    n, m = len(pole), len(pole[0])
    if i < 0 or j < 0 or i >= n or j >= m:
        return False
    if pole[i][j] == 1 or (i, j) in byli:
        return False
    byli.add((i, j))
    put.append((i, j))
    if i == n-1 and j == m-1:
        return True
    # все восемь соседей
    for di in (-1, 0, 1):
        for dj in (-1, 0, 1):
            if idti(pole, i+di, j+dj):
                return True
    return False
