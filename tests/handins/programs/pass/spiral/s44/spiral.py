# Spiral matrix


def build(n):
    side = 2 ** n
    return [[r * side + c + 1 for c in range(side)] for r in range(side)]


def print_spiral(matrix):
    """Print the top row, turn the rest to the left and repeat."""
    if not matrix:
        return
    for value in matrix[0]:
        print(value, end=" ")
    print_spiral(list(zip(*matrix[1:]))[::-1])


def main():
    n = int(input("Value of n: "))
    while n <= 0:
        n = int(input("n must be positive, try again: "))
    matrix = build(n)
    width = len(str(4 ** n))
    print("Matrix")
    for row in matrix:
        print(" ".join(str(v).rjust(width) for v in row))
    print()
    print("Clockwise spiral")
    print_spiral(matrix)
    print()


main()
