def unwind(rows):
    """take the top row, rotate what is left, repeat"""
    if not rows:
        return []
    return list(rows[0]) + unwind(list(zip(*rows[1:]))[::-1])


n = int(input("Value of n: "))
side = 2 ** n
matrix = [[r * side + c + 1 for c in range(side)] for r in range(side)]
print("Original")
for row in matrix:
    print(row)
print("Clockwise spiral")
print(unwind(matrix))
