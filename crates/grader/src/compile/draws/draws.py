"""Runs a script with our generator behind the `random` module. `mod.rs` says what it draws."""

import os
import sys

loaded = set(sys.modules)
import random

draws = iter(os.environ.get("MAZE_DRAWS", ""))
seeded = random.Random(int(os.environ.get("MAZE_SEED", "0")))


class Draws(random.Random):
    def random(self) -> float:
        draw = next(draws, None)
        if draw is None:
            return seeded.random()
        return 0.9999 if draw == "h" else 0.2 * int(draw)

    def _randbelow(self, bound: int) -> int:
        draw = next(draws, None)
        if draw is None:
            return seeded.randrange(bound)
        return bound - 1 if draw == "h" else int(draw) % bound

    def getrandbits(self, bits: int) -> int:
        return self._randbelow(1 << bits)


def without_our_frame(kind: type, error: BaseException, trace) -> None:
    sys.__excepthook__(kind, error.with_traceback(trace.tb_next), trace.tb_next)


shared = Draws()
for name in random.__all__:
    setattr(random, name, getattr(shared, name, Draws))

# A right program may make a call for each cell, and some helpers' calls with it.
sys.setrecursionlimit(1000 + 3 * int(os.environ.get("MAZE_CELLS", "0")))

# From here on, all is as if Python had been started on the script itself.
script = sys.argv[1]
sys.argv = sys.argv[1:]
sys.path[0] = os.path.dirname(os.path.abspath(script))
for name in set(sys.modules) - loaded:
    if os.path.exists(os.path.join(sys.path[0], name + ".py")):
        del sys.modules[name]
sys.excepthook = without_our_frame
main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__ = os.path.abspath(script)
with open(script, "rb") as source:
    code = compile(source.read(), script, "exec")
exec(code, vars(main))
