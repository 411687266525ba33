"""Helper functions for reading and printing mazes."""


def read_maze(filename):
    maze = []
    with open(filename) as file:
        for line in file:
            line = line.rstrip("\r\n")
            if line:
                maze.append(list(line))
    return maze


def print_maze(maze):
    for row in maze:
        print(*row, sep="")


def locate(maze, symbol):
    for r in range(len(maze)):
        for c in range(len(maze[r])):
            if maze[r][c] == symbol:
                return (r, c)
    raise ValueError("no " + symbol + " in maze")
