"""A mouse that draws its own board. The tests put something else in place of these three lines."""
import random
is_wall = lambda: random.random() < 0.3
LACKS = 8

MOVES = [(1, 1), (0, 1), (1, 0), (-1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1)]


def search(at, seen):
    row, col = at
    if not (0 <= row < rows and 0 <= col < cols) or board[row][col] or at in seen:
        return None
    seen.add(at)
    if at == (rows - 1, cols - 1):
        return [at]
    for move, (down, right) in enumerate(MOVES):
        rest = move != LACKS and search((row + down, col + right), seen)
        if rest:
            return [at] + rest
    return None


rows, cols = map(int, input().split())
board = [[int(is_wall()) for _ in range(cols)] for _ in range(rows)]
for line in board:
    print(*line)
print(search((0, 0), set()) or "Stuck")
