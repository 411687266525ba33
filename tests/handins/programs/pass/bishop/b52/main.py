import sys
from maze_io import read_maze, print_maze, locate

DIRECTIONS = {"NW": (-1, -1), "NE": (-1, 1), "SW": (1, -1), "SE": (1, 1)}


def solve(maze, path, visited):
    row, col = path[-1]
    visited.add((row, col))
    print(" " * (2 * (len(path) - 1)) + "-> " + str((row, col)))
    if maze[row][col] == "e":
        return True

    for d_row, d_col in DIRECTIONS.values():
        r, c = row + d_row, col + d_col
        if not (0 <= r < len(maze) and 0 <= c < len(maze[r])):
            continue
        if maze[r][c] == "*" or (r, c) in visited:
            continue
        path.append((r, c))
        if solve(maze, path, visited):
            return True
        path.pop()
    return False


def main():
    maze = read_maze(sys.argv[1])
    print("BISHOP MAZE")
    print("===========")
    path = [locate(maze, "s")]
    if solve(maze, path, set()):
        # the whole path is marked, both ends too
        for r, c in path:
            maze[r][c] = "B"
        print("\nFinal maze:")
        print_maze(maze)
    else:
        print("\nCould not find a way to the exit")


if __name__ == "__main__":
    main()
