import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SMALL, browser, open, run, save, state } from "./browser.js";

after(() => browser.close());

const BISHOP = ["bishop", "verify", "mazes/small.txt", "-"];
const MOUSE = ["mouse", "verify", "-"];
const RIGHT = run([...SMALL, "--trace", "entered"]);
const BOARD = "0 1 0\n0 1 0\n0 0 0\n\n";

const replay = (t, command, output) => open(t, save(command, "html", output));
const path = (page) => page.evaluate("scene.path.map((at) => position(at)).reverse().join(' ')");

for (const [name, command, output, lit, sentence] of [
  ["wrong indentation", BISHOP, RIGHT.replace("      Considering <3,3>", "     Considering <3,3>"), [5], /^line 5, /],
  ["a stray mark", BISHOP, RIGHT.replace("* *A**", "*A*A**"), [12], /a stray mark/],
  ["a missed move", BISHOP, "at 0,2\n  at 1,1\n    at 2,2\n      at 3,1\n  at 1,3\n", [4], /could move to <3,3>/],
  ["markup", BISHOP, "</script><img src=x onerror=f()> (0,2)\n  </script><img src=x onerror=f()> (1,2)\n\tbye\n", [2], /a straight move/],
  ["a list from 1", MOUSE, `${BOARD}(1,1)\n(2,1)\n(2,2)\n(3,3)\n`, [7], /goes through <2,2>/],
  ["an unread path", MOUSE, `${BOARD}giu giu\ndestra destra\n`, [5, 6], /not understood/],
  ["no board", MOUSE, "Hello\n", [1], /no unsolved board/],
  ["a spiral", ["spiral", "verify", "1", "-"], "Ring:\n1 2\n2 4 3\nBye\n", [3], /a corner comes twice/],
]) {
  test(`a hand-in with ${name} opens at its fault, with all its own lines`, async (t) => {
    const [page, lines] = [await replay(t, command, output), output.split("\n").slice(0, -1)];
    const now = await state(page);
    assert.deepEqual([now.trace, now.lit], [lines, lit.map((number) => lines[number - 1])]);
    assert.deepEqual(await page.locator("#trace .current").evaluateAll((all) => all.map((line) => Number(line.dataset.number))), lit);
    assert.match(now.sentence, sentence);
    assert.equal(await page.locator("#code, img").count(), 0);
    await page.keyboard.press("Home");
    assert.deepEqual((await state(page)).trace, lines);
    await page.keyboard.press("f");
    assert.deepEqual(await state(page), now);
  });
}

test("each step lights its own line", async (t) => {
  const page = await replay(t, BISHOP, `Welcome\n${RIGHT}`);
  for (const line of [0, 1, 2, 3, 3, 4, 5, 6]) {
    await page.keyboard.press("ArrowRight");
    assert.deepEqual((await state(page)).lit, [RIGHT.split("\n")[line]]);
  }
});

test("the solid path ends at the last legal cell", async (t) => {
  for (const [command, output, legal] of [
    [BISHOP, "at 0,2\n  at 1,1\n    at 2,1\n", "<0,2> <1,1>"],
    [BISHOP, "at 0,2\n  at 1,1\n    at 2,2\n      at 3,1\n        at 5,3\n", "<0,2> <1,1> <2,2> <3,1>"],
    [BISHOP, "at 0,2\n  at 1,1\n    at 2,0\n      at 3,1\n", "<0,2> <1,1>"],
    [MOUSE, "0 1 0\n1 1 0\n0 0 0\n\n(0,0) (1,1) (2,2)\n", "<0,0>"],
    [MOUSE, "0 0 0\n0 0 0\n0 0 1\n\n(0,0) (1,1) (2,2)\n", "<0,0> <1,1>"],
    [MOUSE, `${BOARD}(0,0) (1,0) (2,0) (2,2)\n`, "<0,0> <1,0> <2,0>"],
  ]) {
    assert.equal(await path(await replay(t, command, output)), legal, output);
  }
});

test("a drawing's marks are drawn, and every stray one is framed", async (t) => {
  for (const [command, output, marks, strays] of [
    [BISHOP, RIGHT.replace("* *A**", "*A*A**"), 7, [[3, 1]]],
    [[...MOUSE, "--moves", "4"], "0 0 0\n0 1 1\n0 0 0\n\nx x x\nx 1 1\nx x x\n", 7, [[0, 1], [0, 2]]],
  ]) {
    const page = await replay(t, command, output);
    assert.deepEqual(await page.evaluate("[recording.handIn.marks.length, recording.handIn.strays]"), [marks, strays]);
    for (const [row, col] of strays) {
      const colours = await page.evaluate(`[0, 0.44].map((aside) => {
        const [x, y] = board.view.centre({ row: ${row}, col: ${col} });
        return [...board.pen.getImageData(x + aside * board.view.cell, y, 1, 1).data].slice(0, 3).join();
      })`);
      assert.deepEqual(colours, ["138,10,50", "216,27,0"]);
    }
  }
});

test("a list that runs backwards is told as one", async (t) => {
  const page = await replay(t, MOUSE, `${BOARD}(2,2) (2,1) (1,0) (0,0)\n`);
  for (const sentence of ["The list runs backwards, so it begins with the goal, <2,2>.", "The list goes back to <2,1>, from which the path moves E."]) {
    await page.keyboard.press("ArrowRight");
    assert.equal((await state(page)).sentence, sentence);
  }
});

test("a very long output shows the lines round the fault, and says which", async (t) => {
  const now = await state(await replay(t, BISHOP, `at 0,2\n  at 1,1\n${"    at 0,0\n".repeat(30000)}    at 3,3\n`));
  assert.deepEqual([now.lit, now.trace.length], [["    at 3,3"], 10000]);
  assert.match(now.note, /^Lines 20004 to 30003 of 30003\./);
});
