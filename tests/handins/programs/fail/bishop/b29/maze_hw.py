import sys

grid = [list(l.rstrip("\n")) for l in open(sys.argv[1])]
visited = []
level = 0


def solve(row, col):
    global level
    if row < 0 or col < 0 or row >= len(grid) or col >= len(grid[row]):
        return False
    if grid[row][col] == "*" or [row, col] in visited:
        return False
    visited.append([row, col])
    print(" " * (level * 2) + "Trying row", row, "col", col)
    if grid[row][col] == "e":
        return True
    level += 1
    for a, b in [(-1, -1), (1, -1), (-1, 1), (1, 1)]:
        if solve(row + a, col + b):
            if grid[row][col] == " ":
                grid[row][col] = "~"
            return True
    return False


for i in range(len(grid)):
    if "s" in grid[i]:
        if solve(i, grid[i].index("s")):
            print("SUCCESS")
            for line in grid:
                print("".join(line))
        else:
            print("FAILED - no way out")
