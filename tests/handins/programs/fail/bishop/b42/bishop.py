# Bishop maze, homework 4
import sys

MOVES = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def load(name):
    with open(name) as f:
        return [list(line.rstrip("\n")) for line in f if line != "\n"]


def find_start(grid):
    for r, row in enumerate(grid):
        if "s" in row:
            return r, row.index("s")


def explore(grid, r, c, seen, depth):
    try:
        square = grid[r][c]
    except IndexError:  # walked off the board
        return False
    if square == "*" or (r, c) in seen:
        return False
    seen.add((r, c))
    print("  " * depth + f"visiting ({r}, {c})")
    if square == "e":
        return True
    for dr, dc in MOVES:
        if explore(grid, r + dr, c + dc, seen, depth + 1):
            if square == " ":
                grid[r][c] = "+"
            return True
    return False


grid = load(sys.argv[1])
r, c = find_start(grid)
if explore(grid, r, c, set(), 0):
    print("Made it! Here is the route:")
    for row in grid:
        print("".join(row))
else:
    print("The bishop is stuck, no route.")
