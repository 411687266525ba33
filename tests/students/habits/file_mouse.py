"""A mouse with four moves, which is given its board and its ends. Without a goal, any border cell is one.

The tests name its habits, and any bug, in place of the empty text.
"""
import sys

TRAITS = ""
MOVES = [("N", -1, 0), ("E", 0, 1), ("S", 1, 0), ("W", 0, -1)]


def has(trait):
    return trait in TRAITS


def is_open(row, col):
    return 0 <= row < len(board) and 0 <= col < len(board[0]) and board[row][col] == "0"


def is_goal(row, col):
    if goal:
        return [row, col] == goal
    return row in (0, len(board) - 1) or col in (0, len(board[0]) - 1)


def search(row, col):
    board[row][col] = "*"
    if is_goal(row, col):
        return True
    order = MOVES
    if has("nearest-first") or has("gives-up-after-west"):
        order = sorted(MOVES, key=lambda it: abs(row + it[1] - goal[0]) + abs(col + it[2] - goal[1]))
    for name, down, right in order:
        if not is_open(row + down, col + right):
            continue
        moves.append(name)
        if search(row + down, col + right):
            return True
        if not (has("keeps-west-in-its-list") and name == "W"):
            moves.pop()
        if has("gives-up-after-west") and name == "W":
            break
    board[row][col] = "+"
    return False


board, moves = [line.split() for line in open(sys.argv[1])], []
start_row, start_col, *goal = map(int, sys.argv[2:])
if is_open(start_row, start_col) and search(start_row, start_col):
    print("Path:", "".join(moves))
    if has("draws") or has("keeps-west-in-its-list"):
        for cells in board:
            print(*cells)
else:
    print("No path")
