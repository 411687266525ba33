"""Runs a script with our generator behind the `random` module. `mod.rs` says what it draws."""

import os
import sys

loaded = set(sys.modules)
import random

OUR_FILE = __file__
MAX_REPEATS = 10
# The main thread's stack holds so many calls, whatever they go through.
SHALLOW = 5000

draws = os.environ.get("MAZE_DRAWS", "")
seeded = random.Random(int(os.environ.get("MAZE_SEED", "0")))
# All that has been drawn: a character of `draws`, or after those a fraction.
drawn: list = []
# For each of the program's seeds: the index of its first number, and how often it came again.
known: dict = {}


class Draws(random.Random):
    def seed(self, a: object = None, version: int = 2) -> None:
        self.repeating = None
        if a is None:
            return
        first, repeats = known.get(repr(a), (0, MAX_REPEATS))
        if repeats < MAX_REPEATS:
            self.repeating = first
            known[repr(a)] = (first, repeats + 1)
        else:
            known[repr(a)] = (len(drawn), 0)

    def _next(self) -> object:
        index = len(drawn) if self.repeating is None else self.repeating
        if self.repeating is not None:
            self.repeating += 1
        if index == len(drawn):
            drawn.append(draws[index] if index < len(draws) else seeded.random())
        return drawn[index]

    def random(self) -> float:
        draw = self._next()
        if isinstance(draw, float):
            return draw
        return 0.9999 if draw == "h" else 0.2 * int(draw)

    def _randbelow(self, bound: int) -> int:
        draw = self._next()
        if isinstance(draw, float):
            return int(draw * 2**53) * bound >> 53
        return bound - 1 if draw == "h" else int(draw) % bound

    def getrandbits(self, bits: int) -> int:
        return self._randbelow(1 << bits)


def in_a_deep_thread(code: object, names: dict) -> None:
    """Before Python 3.11 every call takes room on the stack, and since then some still do."""
    errors = []

    def run() -> None:
        try:
            exec(code, names)
        except BaseException as error:
            errors.append(error)

    threading.stack_size(255 << 20)
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    if errors:
        raise errors[0]


def without_our_frames(kind: type, error: BaseException, trace) -> None:
    while trace and trace.tb_frame.f_code.co_filename == OUR_FILE:
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


shared = Draws()
for name in random.__all__:
    setattr(random, name, getattr(shared, name, Draws))

# A right program may make a call for each cell, and some helpers' calls with it.
sys.setrecursionlimit(1000 + 3 * int(os.environ.get("MAZE_CELLS", "0")))
is_deep = sys.getrecursionlimit() > SHALLOW
if is_deep:
    import threading

# One write for each line, and not one for each argument of print(). Lines survive a time-out either way.
sys.stdout.reconfigure(write_through=False, line_buffering=True)

# From here on, all is as if Python had been started on the script itself.
script = sys.argv[1]
sys.argv = sys.argv[1:]
sys.path[0] = os.path.dirname(os.path.abspath(script))
for name in set(sys.modules) - loaded:
    if os.path.exists(os.path.join(sys.path[0], name + ".py")):
        del sys.modules[name]
sys.excepthook = without_our_frames
main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__ = os.path.abspath(script)
with open(script, "rb") as source:
    code = compile(source.read(), script, "exec")
if is_deep:
    in_a_deep_thread(code, vars(main))
else:
    exec(code, vars(main))
