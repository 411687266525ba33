import assert from "node:assert/strict";
import { after, test } from "node:test";
import { RED, SMALL, browser, colourAt, kept, open, run, save, state } from "./browser.js";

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
  ["a missed move", BISHOP, "at 0,2\n  at 1,1\n    at 2,2\n      at 3,1\n  at 1,3\n", [5], /at line 5, .*could move south-east to <3,3>/],
  ["markup", BISHOP, "</script><img src=x onerror=f()> (0,2)\n  </script><img src=x onerror=f()> (1,2)\n\tbye\n", [2], /a straight move/],
  ["a list from 1", MOUSE, `${BOARD}(1,1)\n(2,1)\n(2,2)\n(3,3)\n`, [7], /goes through <2,2>/],
  ["an unread path", MOUSE, `${BOARD}giu giu\ndestra destra\n`, [5, 6], /not understood/],
  ["no board", MOUSE, "Hello\n", [1], /no unsolved board/],
  ["a spiral", ["spiral", "verify", "1", "-"], "Ring:\n1 2\n2 4 3\nBye\n", [3], /a corner comes twice/],
]) {
  test(`a submission with ${name} opens at its fault, with all its own lines`, async (t) => {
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
    assert.deepEqual(await page.evaluate("[recording.student.marks.length, recording.student.strays]"), [marks, strays]);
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

test("a crash opens at its last move, with its open calls and its error", async (t) => {
  const crashes = 'printf "at 0,2\\n  at 1,1\\n    at 2,2\\n      at 3,3\\n        at 4,4\\n          at 5,3\\n            at 6,2\\n"; printf "Exception in thread main java.lang.ArrayIndexOutOfBoundsException\\n\\tat Maze.solve(Maze.java:31)\\n" >&2';
  const page = await open(t, kept(["bishop", "grade", "--also", "mazes/small.txt", "--case", "26"], crashes, "26-mazes-small-txt"));
  const now = await state(page);
  assert.deepEqual([now.lit, now.stack.length, now.stack.at(-1)], [["            at 6,2"], 7, "<6,2>"]);
  assert.equal(await path(page), "<0,2> <1,1> <2,2> <3,3> <4,4> <5,3>");
  assert.deepEqual(await page.evaluate("[scene.isFault, scene.astray.map((at) => position(at))]"), [true, ["<6,2>"]]);
  assert.ok(await page.getByText("Maze.java:31").isVisible());
});

test("a crash with no trace has its error and the shared cause, and no controls for steps", async (t) => {
  const crashes = 'test $(wc -l < $0) -lt 11 && exec mouse --file $0; echo "IndexError: list index out of range" >&2';
  const page = await open(t, kept(["mouse", "grade"], crashes, "15-a-wide-board"));
  assert.match(await page.textContent("#cause"), /^Shared cause: every board that is large/);
  assert.ok(await page.locator("#errors").getByText("IndexError").isVisible());
  assert.deepEqual([await page.locator("footer button").allTextContents(), await page.textContent("#counts")], [["More", "Zoom", "Board", "Theme"], ""]);
});

test("a false denial is shown a path, with the move that it lacks picked out", async (t) => {
  const page = await open(t, kept(["mouse", "grade"], "mouse --file $0 --moves se,e,s,sw,n,w,nw", "04-north-east"));
  assert.match(await page.textContent("#cause"), /north-east/);
  const { missedPath, neededMoves } = await page.evaluate("recording.student");
  assert.deepEqual(neededMoves, [[-1, 1]]);
  for (const [index, [row, col]] of missedPath.slice(1).entries()) {
    const [fromRow, fromCol] = missedPath[index];
    assert.equal((await colourAt(page, (row + fromRow) / 2, (col + fromCol) / 2)) === RED, row < fromRow && col > fromCol);
  }
});

test("an unsure page looks unlike a failure, and its example passes", async (t) => {
  const colour = (page) => page.locator("#sentence").evaluate((it) => getComputedStyle(it).backgroundColor);
  const failure = await colour(await replay(t, MOUSE, `${BOARD}No path\n`));
  for (const [command, above, unread] of [[MOUSE, BOARD, "A1 A2 B3 C3\n"], [BISHOP, "", "C1\n  B2\n"], [["spiral", "verify", "2", "-"], "", "one two\n"]]) {
    const page = await replay(t, command, above + unread);
    assert.match(await page.textContent("#sentence"), /^UNSURE\. This may well be right/);
    assert.notEqual(await colour(page), failure);
    const example = await page.locator("#example li:visible").allTextContents();
    assert.match(run(command, above + example.join("\n")), /ok: /);
  }
});

test("the wrong item of a long line is marked, and in view", async (t) => {
  const numbers = run(["spiral", "5"]).split(" ");
  const cells = Array.from({ length: 90 }, (_, col) => `(${col === 70 ? 1 : 0},${col})`);
  for (const [command, output, item] of [
    [["spiral", "verify", "5", "-"], numbers.with(723, "7").join(" "), "7"],
    [MOUSE, `${"0".repeat(90)}\n\n${cells.join(" ")}\n`, "1,70"],
  ]) {
    const page = await replay(t, command, output);
    const [mark, list] = await Promise.all(["mark", "#trace"].map((part) => page.locator(part).boundingBox()));
    assert.equal(await page.textContent("mark"), item);
    assert.ok(mark.y >= list.y && mark.y + mark.height <= list.y + list.height && mark.x + mark.width <= list.x + list.width);
  }
});

test("a spiral's wrong number is framed unlike the due one", async (t) => {
  const page = await replay(t, ["spiral", "verify", "3x3", "-"], "1 2 3 6 9 8 7 5 4\n");
  assert.deepEqual([await colourAt(page, 1.44, 1), await colourAt(page, 1, -0.44) === RED], [RED, false]);
});

test("positions keep their order after right-to-left words, whose joiners stay", async (t) => {
  const line = "می\u200cرود 👩\u200d💻 مسیر: (0,0) (1,0) (2,1) (2,2)";
  const page = await replay(t, MOUSE, `${BOARD}${line}\n`);
  assert.equal((await state(page)).trace.at(-1), line);
  const lefts = await page.locator("#trace li").last().evaluate(({ lastChild: text }) => ["0,0", "1,0", "2,2"].map((item) => {
    const range = new Range();
    range.setStart(text, text.data.indexOf(item));
    range.setEnd(text, range.startOffset + 3);
    return range.getBoundingClientRect().left;
  }));
  assert.ok(lefts[0] < lefts[1] && lefts[1] < lefts[2], `${lefts}`);
});

test("the note on a very long output names its file", async (t) => {
  const page = await open(t, kept(["mouse", "grade", "--case", "1"], "yes no | head -n 11000", "01-south-east"));
  assert.match((await state(page)).note, /of 11000\. For the rest, open 01-south-east\.out\./);
});

test("the page of an output that was cut says so", async (t) => {
  const page = await open(t, kept(["mouse", "grade", "--case", "1"], `yes "no$(printf %999s)" | head -n 1500`, "01-south-east"));
  assert.match((await state(page)).note, /of 1500\. The output was cut to fit in a mail\. 01-south-east\.out has these lines/);
});

test("a traceback opens at the line that crashed", async (t) => {
  const calls = '  File "m.py", line 9, in go\\n    go(r + 1, c)\\n'.repeat(6);
  const traceback = `Traceback (most recent call last):\\n${calls}  File "m.py", line 4, in go\\n    g[r][c]\\nIndexError: list index out of range\\n`;
  const address = kept(["mouse", "grade", "--case", "1"], `printf '${traceback}' >&2`, "01-south-east");
  for (const viewport of [{ width: 390, height: 700 }, { width: 1280, height: 720 }]) {
    const page = await open(t, address, { viewport });
    const [line, list] = await Promise.all(["#errors .current", "#errors"].map((part) => page.locator(part).boundingBox()));
    assert.match(await page.textContent("#errors .current"), /line 4, in go/);
    assert.ok(line.y >= list.y - 1 && line.y + line.height <= list.y + list.height);
    // A reader who goes to its top is left there.
    await page.evaluate("errors.scrollTop = 0, showPanels(scene, recording)");
    assert.equal(await page.evaluate("errors.scrollTop"), 0);
  }
});

test("the last step keeps the fault on the board", async (t) => {
  for (const [output, row, col] of [
    ["at 0,2\n  at 1,1\n    at 2,1\nNo path\n", 2, 1],
    ["at 0,2\n  at 1,1\n    at 2,2\n      at 3,1\nNo path\n", 3, 3],
  ]) {
    const page = await replay(t, BISHOP, output);
    const [sentence, before] = [await page.textContent("#sentence"), await path(page)];
    await page.click("#last");
    assert.deepEqual([await page.textContent("#sentence"), await path(page), await colourAt(page, row, col + 0.44)], [sentence, before, RED]);
  }
});

test("a program that puts the column first is told of its positions so", async (t) => {
  const page = await replay(t, BISHOP, "at 3,1\n  at 2,2\n    at 3,3\n      at 2,4\nNo path\n");
  assert.deepEqual((await state(page)).stack, ["<3,1>", "<2,2>", "<3,3>", "<2,4>"]);
});
