"""A mouse with habits. The tests name them, and any bug, in place of the empty text."""
import random
import sys
import time

TRAITS = ""
MOVES = [(1, 1), (0, 1), (1, 0), (-1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1)]


def has(trait):
    return trait in TRAITS


def search(row, col, seen):
    limits = (cols, rows) if has("swaps-limits") else (rows, cols)
    if not (0 <= row < limits[0] and 0 <= col < limits[1]) or (row, col) in seen or board[row][col] != "0":
        return False
    seen.add((row, col))
    path.append((row + has("from-one"), col + has("from-one")))
    if (row, col) == (rows - 1, cols - 1):
        return True
    for down, right in MOVES[: 3 if has("three-moves") else 7 if has("seven-moves") else 8]:
        if search(row + down, col + right, seen):
            return True
    if not has("keeps-dead-ends"):
        path.pop()
    return False


def solve():
    path.clear()
    return search(0, 0, set())


def draw():
    board[:] = [["1" if random.random() < 0.3 else "0" for _ in range(cols)] for _ in range(rows)]
    if has("opens-corners") or has("letters"):
        board[0][0] = board[-1][-1] = "0"
    if has("carves") and not solve():
        for at in range(rows + cols):
            board[min(at, rows - 1)][min(at, cols - 1)] = "0"


def show():
    shown = [row[:] for row in board]
    if has("letters"):
        shown[0][0], shown[-1][-1] = "SE"
    for row in shown:
        print("| " + " | ".join(row) + " |\n" + "+---" * cols + "+" if has("ruled") else " ".join(row))


rows, cols = map(int, (open("sizes.txt") if has("wants-a-file") else sys.stdin).read().split())
while has("asks-again") and max(rows, cols) > 25:
    rows, cols = map(int, input("At most 25. Rows and columns? ").split())
if has("declines") and max(rows, cols) > 25:
    sys.exit("That is too large")
board, path, seed = [], [], time.time()
random.seed(seed)
if has("example"):
    print("For example:\n0 1 0\n1 0 1\n1 1 0\nFound it: (0,0) (1,1) (2,2)\n\nYours:")
if has("legend"):
    print("Order: right down right")
for _ in range(3 if has("three-boards") else 1):
    draw()
    if has("seeds-twice"):
        random.seed(seed)
        draw()
    while (has("redraws") or has("shows-retries")) and not solve():
        if has("shows-retries"):
            show()
            print("No path. Trying another\n")
        draw()
    show()
    if solve() == has("swaps-answers"):
        print("Kein Weg" if has("german") else "No path")
    else:
        print("Weg gefunden:" if has("german") else "Found it:", *path)
if has("window"):
    import plots_that_nobody_has
while has("waits"):
    time.sleep(1)
while has("spins") and sys.stdin.read(1) != "q":
    pass
