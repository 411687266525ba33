import sys

sys.setrecursionlimit(10000)
DIRS = {"NE": (-1, 1), "SE": (1, 1), "SW": (1, -1), "NW": (-1, -1)}


def explore(maze, r, c, seen, depth, how):
    print("  " * depth + f"{how} {(r, c)}")
    seen.add((r, c))
    if maze[r][c] == "e":
        return [(r, c)]
    for name, (dr, dc) in DIRS.items():
        y, x = r + dr, c + dc
        if 0 <= y < len(maze) and 0 <= x < len(maze[y]) and maze[y][x] != "*" and (y, x) not in seen:
            rest = explore(maze, y, x, seen, depth + 1, "move " + name + " to")
            if rest:
                return [(r, c)] + rest
    return None


with open(sys.argv[1]) as f:
    maze = [list(line) for line in f.read().splitlines()]
sr = next(i for i, row in enumerate(maze) if "s" in row)
seen = set()
path = explore(maze, sr, maze[sr].index("s"), seen, 0, "start at")
print("-" * 30)
if path:
    for r, c in path[1:-1]:
        maze[r][c] = "B"
    for row in maze:
        print("".join(row))
    print(f"{len(path) - 1} moves, {len(seen)} squares explored")
else:
    print(f"The bishop is stuck ({len(seen)} squares explored)")
