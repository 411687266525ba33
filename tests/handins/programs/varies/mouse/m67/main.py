import sys
import matplotlib.pyplot as plt
from maze_tools import make, find

sys.setrecursionlimit(20000)

n = int(input("n = "))
m = int(input("m = "))
grid = make(n, m)
print()
for row in grid:
    print(row)

path = find(grid, 0, 0, set())
print("Path:", path if path else "none exists")

plt.imshow(grid, cmap="Greys")
if path:
    plt.plot([c for _, c in path], [r for r, _ in path], "r.-")
plt.title("Mouse maze")
plt.show()
