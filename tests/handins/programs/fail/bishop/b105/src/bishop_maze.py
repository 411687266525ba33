import sys

DIAGONALS = [(1, 1), (-1, 1), (1, -1), (-1, -1)]


def load(name):
    with open(name) as f:
        return [list(line.rstrip("\n")) for line in f if line != "\n"]


def find_start(grid):
    for r, row in enumerate(grid):
        if "s" in row:
            return r, row.index("s")
    sys.exit("maze has no start")


def explore(grid, r, c, visited, depth):
    """Return the squares from (r, c) to the end, or None."""
    try:
        square = grid[r][c]
    except IndexError:
        return None
    if square == "*" or (r, c) in visited:
        return None
    print("  " * depth + f"try {r},{c}")
    if square == "e":
        return [(r, c)]
    visited.add((r, c))
    for dr, dc in DIAGONALS:
        rest = explore(grid, r + dr, c + dc, visited, depth + 1)
        if rest:
            return [(r, c)] + rest
    return None


if __name__ == "__main__":
    maze = load(sys.argv[1])
    route = explore(maze, *find_start(maze), set(), 0)
    if route is None:
        print("no route")
    else:
        for r, c in route[1:-1]:
            maze[r][c] = "."
        print("\n".join("".join(row) for row in maze))
