import sys

sys.setrecursionlimit(10000)
MOVES = {"SE": (1, 1), "NE": (-1, 1), "SW": (1, -1), "NW": (-1, -1)}


def explore(maze, r, c, seen, how="begin", depth=0):
    seen.add((r, c))
    # +1 so it matches the line/column in my editor
    print("  " * depth + f"{how} -> [{r + 1}, {c + 1}]")
    if maze[r][c] == "e":
        return [(r, c)]
    for name, (dr, dc) in MOVES.items():
        y, x = r + dr, c + dc
        if 0 <= y < len(maze) and 0 <= x < len(maze[y]) and maze[y][x] != "*" and (y, x) not in seen:
            rest = explore(maze, y, x, seen, name, depth + 1)
            if rest:
                return [(r, c)] + rest
    return None


with open(sys.argv[1]) as f:
    maze = [list(line) for line in f.read().splitlines()]
start = next((i, row.index("s")) for i, row in enumerate(maze) if "s" in row)
seen = set()
route = explore(maze, *start, seen)
print("-" * 30)
if route:
    for r, c in route[1:-1]:
        maze[r][c] = "o"
    print("\n".join("".join(row) for row in maze))
    print(f"{len(route) - 1} moves, {len(seen)} squares explored")
else:
    print(f"Gave up after exploring {len(seen)} squares.")
