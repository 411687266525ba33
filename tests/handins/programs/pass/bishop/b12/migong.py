# 数据结构 实验三：象走迷宫
import sys
sys.setrecursionlimit(5000)

mg = [list(s.rstrip("\n")) for s in open(sys.argv[1])]
vis = set()


def zou(i, j, k):
    if not (0 <= i < len(mg) and 0 <= j < len(mg[i])):
        return False
    if mg[i][j] == "*" or (i, j) in vis:
        return False
    vis.add((i, j))
    print("  " * k + "尝试第%d行第%d列" % (i, j))
    if mg[i][j] == "e":
        return True
    for a, b in ((1, 1), (-1, -1), (1, -1), (-1, 1)):
        if zou(i + a, j + b, k + 1):
            if k > 0:
                mg[i][j] = "$"
            return True
    return False


for i, hang in enumerate(mg):
    if "s" in hang:
        if zou(i, hang.index("s"), 0):
            print("找到路径，如下（$ 表示路径）：")
            for h in mg:
                print("".join(h))
        else:
            print("此迷宫无解")
