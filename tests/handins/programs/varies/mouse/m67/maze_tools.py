import random

STEPS = [(1, 1), (1, 0), (0, 1), (1, -1), (-1, 1), (0, -1), (-1, 0), (-1, -1)]


def make(n, m):
    grid = [random.choices([0, 1], weights=[6, 4], k=m) for _ in range(n)]
    grid[0][0] = grid[-1][-1] = 0
    return grid


def find(grid, r, c, seen):
    """List of cells from (r, c) to the exit, or None."""
    n, m = len(grid), len(grid[0])
    if not (0 <= r < n and 0 <= c < m) or grid[r][c] or (r, c) in seen:
        return None
    seen.add((r, c))
    if (r, c) == (n - 1, m - 1):
        return [(r, c)]
    for dr, dc in STEPS:
        if rest := find(grid, r + dr, c + dc, seen):
            return [(r, c)] + rest
    return None
