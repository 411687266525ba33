# first try, only does the outside. see spiral_final.py
n = int(input("n? "))
s = 2 ** n
m = [[r * s + c + 1 for c in range(s)] for r in range(s)]
print(m[0])
print([row[-1] for row in m[1:]])
# TODO bottom, left, recursion
