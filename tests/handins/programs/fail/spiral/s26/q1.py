def ring(m, k):
    last = len(m) - 1 - k
    if k > last:
        return
    for j in range(k, last + 1):
        print(m[k][j], end=" ")
    for i in range(k + 1, last + 1):
        print(m[i][last], end=" ")
    for j in range(last - 1, k - 1, -1):
        print(m[last][j], end=" ")
    for i in range(last - 1, k, -1):
        print(m[i][k], end=" ")
    ring(m, k + 1)


n = int(input("Please type n\n"))
size = 2 * n
m = [list(range(i * size + 1, (i + 1) * size + 1)) for i in range(size)]
print("The spiral is:")
ring(m, 0)
print()
