def ask_n() -> int:
    text = input("n? ").strip()
    if text.isdigit() and int(text) > 0:
        return int(text)
    print("That's not a positive whole number, try again")
    return ask_n()


def build(n: int) -> list[list[int]]:
    side = 2 ** n
    return [list(range(r * side + 1, (r + 1) * side + 1)) for r in range(side)]


def print_spiral(matrix) -> None:
    # print the top row, turn the rest to the left, repeat
    match matrix:
        case []:
            print()
        case [top, *rest]:
            print(*top, end=" ")
            print_spiral(list(zip(*rest))[::-1])
