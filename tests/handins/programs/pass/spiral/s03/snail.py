def unwind(m):
    # take the left column, turn what is left, repeat
    if not m or not m[0]:
        return []
    left = [row[0] for row in m]
    rest = [row[1:] for row in m]
    return left + unwind([list(t) for t in zip(*rest[::-1])])


n = int(input("Exponent: "))
k = 2 ** n
matrix = [list(range(i * k + 1, (i + 1) * k + 1)) for i in range(k)]
print(f"\n{k} x {k} matrix, anticlockwise:")
print(unwind(matrix))
