def peel(a, first, last):
    if first > last:
        return
    print("right:", *[a[first][j] for j in range(first, last)])
    print("down: ", *[a[i][last] for i in range(first, last)])
    print("left: ", *[a[last][j] for j in range(last, first, -1)])
    print("up:   ", *[a[i][0] for i in range(last, first, -1)])
    peel(a, first + 1, last - 1)


n = int(input("give me n: "))
size = pow(2, n)
a = [[r * size + c + 1 for c in range(size)] for r in range(size)]
# print(a)
print()
peel(a, 0, size - 1)
print("done")
