import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { SMALL, browser, click, colourAt, folder, open, run, save, saveLargest, state } from "./browser.js";
import { LIT, expectedOf } from "./trace.js";

after(() => browser.close());

const step = async (page) => Number(await page.inputValue("#slider"));

for (const command of [
  SMALL,
  ["bishop", "mazes/walled-off.txt"],
  ["mouse", "4", "4", "--seed", "9", "--moves", "n,w,e,s", "--solvable"],
  ["mouse", "moor", "--file", "mazes/moor.txt"],
]) {
  test(`every step of ${command.join(" ")} matches the text trace, forwards and back`, async (t) => {
    const { text, lines, moments } = expectedOf(command);
    const page = await open(t, save(command, "html"));
    const states = [await state(page)];
    assert.deepEqual([states[0].stack, states[0].trace, states[0].running], [[], [], ""]);

    for (const [index, { k, event, doing, stack: names }] of moments.entries()) {
      const stack = names.map((name) => `search(<${name}>)`);
      await (index % 2 ? page.click("#forward") : page.keyboard.press("ArrowRight"));
      const now = await state(page);
      assert.deepEqual([now.running, now.stack, now.doing.at(-1)], [LIT[event][0], stack, doing]);
      assert.ok(now.doing.slice(0, -1).every((outer) => /^trying [NS]?[EW]?$/.test(outer)));
      const firstCall = command.includes("moor") ? "if (search(row, 0)) return true;" : undefined;
      assert.equal(now.calling, [undefined, firstCall, "if (search(row+m.row, col+m.col))"][Math.min(stack.length, 2)]);
      assert.deepEqual(now.trace.filter((text) => text.startsWith("Considering")), lines.slice(0, k).slice(-60));
      assert.deepEqual(now.lit, stack.slice(-1).map((call) => `Considering ${call.slice(7, -1)}`));
      if (doing !== "enters" && stack.length > 1) assert.ok(now.sentence.includes(`${doing} to ${stack.at(-2)}, which`));
      assert.ok(now.sentence.includes(stack.at(-1)?.slice(7, -1) ?? "The stack is empty."));
      if (doing === "enters") assert.ok(now.board !== states.at(-1).board);
      states.push(now);
    }
    assert.equal(await page.getAttribute("#slider", "max"), `${moments.length}`);
    const printed = text.slice(text.findIndex((line) => line.includes("Considering")), -1);
    assert.deepEqual(states.at(-1).trace.map((line) => line.trim()), printed.map((line) => line.trim()));
    assert.equal(states.at(-1).counts.replace(/ of \d+/, ""), text.at(-1));

    for (let moment = moments.length - 1; moment >= 0; moment--) {
      await (moment % 2 ? page.click("#back") : page.keyboard.press("ArrowLeft"));
      assert.deepEqual(await state(page), states[moment]);
    }
  });
}

test("every step of a spiral has its line, its stack and its numbers", async (t) => {
  const rings = run(["spiral", "3x4", "--rings"]).trim().split("\n").map((ring) => ring.trim().split(" "));
  const calls = ["spiral(0,0,2,3)", "spiral(1,1,1,2)", "spiral(2,2,0,1)"];
  const sides = { top: "print(matrix[top][col]);", right: "print(matrix[row][right]);", bottom: "print(matrix[bottom][col]);", left: "print(matrix[row][left]);" };
  const printing = (names) => names.split(" ").map((side) => [sides[side], "visit_ring(&rectangle.border());"]);
  const begins = ["void spiral(top, left, bottom, right) {", "fn spiral(rectangle: &Rectangle, visit_ring: &mut impl FnMut(&Ring)) {"];
  const moments = [
    ...[begins, ...printing("top top top top right right bottom bottom bottom left")].map((lit) => [lit, 0]),
    ...[begins, ...printing("top top")].map((lit) => [lit, 1]),
    [["if (top>bottom || left>right) return;", "if rectangle.is_empty() { return;"], 2],
    [["}", "}"], 1],
    [["}", "}"], 0],
    [["", ""], -1],
  ];
  const page = await open(t, save(["spiral", "3x4"], "html"));
  for (const [language, call] of ["spiral(top+1, left+1, bottom-1, right-1);", "spiral(&rectangle.inside(), visit_ring);"].entries()) {
    await page.keyboard.press("Home");
    if (language) await page.keyboard.press("r");
    let numbers = 0;
    for (const [lit, depth] of moments) {
      await page.keyboard.press("ArrowRight");
      const prints = lit[0].startsWith("print");
      numbers += Number(prints);
      const now = await state(page);
      assert.deepEqual([now.running, now.stack, now.trace.join(" ")], [lit[language], calls.slice(0, depth + 1), rings.flat().slice(0, numbers).join(" ")]);
      assert.equal(now.calling, depth > 0 && !prints ? call : undefined);
      assert.deepEqual(now.treeStack, ["3x4", "1x2", "0x0"].slice(0, depth + 1));
    }
  }
  assert.deepEqual((await state(page)).tree, ["3x4, returned done", "1x2, returned done", "0x0, returned done"]);
  assert.equal((await state(page)).sentence, "The stack is empty. 12 numbers in 2 rings.");
});

test("1,000 calls deep, the line that hands over to the loop is lit", async (t) => {
  const address = save(["mouse", "1", "1100", "--walls", "0", "--moves", "e"], "html");
  for (const [k, rust] of [[1000, "self.mark_as_visited(at);"], [1001, "if self.is_too_deep() { return self.search_in_a_loop(at);"]]) {
    const page = await open(t, `${address}#step=${k}`);
    assert.equal((await state(page)).running, "visited[row][col] = true;");
    await page.click("#rust");
    assert.equal((await state(page)).running, rust);
  }
  const deep = await state(await open(t, `${address}#step=1050`));
  assert.deepEqual(deep.stack.slice(-3), ["search(<0,999>)", "search(<0,1000>)", "search_in_a_loop(<0,1000>)"]);
  assert.deepEqual([deep.doing.at(-1), deep.note], ["at <0,1049>", "990 earlier lines of the trace not listed"]);
  const returning = await state(await open(t, `${address}#step=1100+1099`));
  assert.deepEqual([returning.lit, returning.stack.at(-1)], [["Considering <0,1>"], "search(<0,1>)"]);
});

test("#step=K opens the moment after the Kth line, and the sentence says why", async (t) => {
  const address = save(SMALL, "html");
  const page = await open(t, `${address}#step=13.`);
  assert.match((await state(page)).counts, /^considered 13 of 18/);
  for (const [k, sentence] of [
    ["2", "Move NW leads to <-1,1>, which is off the board. That is a base case. Its call returns false to search(<0,2>), which tries its next move."],
    ["4", "Move NW leads to <0,0>, which is blocked (wall). That is a base case. Its call returns false to search(<1,1>), which tries its next move."],
    ["7", "Move NW leads to <1,1>, which was entered before. That is a base case. Its call returns false to search(<2,2>), which tries its next move."],
    ["12", "Move NE leads to <2,2>, which was entered before. That is a base case. Its call returns false to search(<3,1>), which has no move left."],
    ["12%2B1", "Every move from <3,1> has failed. Its mark stays, so it is never searched again. Its call returns false to search(<2,2>), which tries its next move."],
    ["999", "Move SW leads to <5,3>, which is open, so it joins the path and is marked as visited."],
    ["18+1", "<5,3> is the goal. That is a base case. Its call returns true to search(<4,4>), which need try no more."],
    ["18+99", "The stack is empty. Path of 5 moves."],
  ]) {
    await page.goto(`${address}#step=${k}`);
    await page.waitForFunction((text) => document.querySelector("#sentence").textContent === text, sentence);
  }
  await page.keyboard.press("ArrowLeft");
  await page.waitForURL(/#step=18\+6$/);
});

test("the jumps, the slider and playing work by key and by button", async (t) => {
  const page = await open(t, save(SMALL, "html"));
  for (const [key, button, from, to] of [
    ["End", "#last", 3, 26],
    ["Home", "#first", 3, 0],
    ["ArrowUp", "#out", 8, 13],
    ["ArrowUp", "#out", 10, 13],
    ["ArrowUp", "#out", 6, 23],
    ["b", "#backtrack", 2, 13],
    ["b", "#backtrack", 15, 15],
    ["d", "#deepest", 2, 19],
    ["ArrowLeft", "#back", 0, 0],
    ["ArrowRight", "#forward", 5, 6],
    ["PageDown", "#forward", 5, 6],
    ["PageUp", "#back", 5, 4],
    ["ArrowRight", "#forward", 26, 26],
  ]) {
    for (const act of [() => page.keyboard.press(key), () => click(page, button)]) {
      await page.fill("#slider", `${from}`);
      await act();
      assert.equal(await step(page), to, `${key} from ${from}`);
    }
  }

  await page.keyboard.press("b");
  assert.equal((await state(page)).sentence, "No backtrack is left after this step.");

  await page.fill("#slider", "0");
  await page.focus("#speed");
  await page.selectOption("#speed", "100");
  await page.keyboard.press("Space");
  await page.waitForFunction(() => document.querySelector("#slider").value === "26" && document.querySelector("#play").textContent === "Play");
});

test("a focused list keeps its own keys", async (t) => {
  const page = await open(t, `${save(SMALL, "html")}#step=9`);
  await page.getByRole("list", { name: "Output" }).press("ArrowUp");
  await page.getByRole("list", { name: "Code" }).press("Home");
  await page.getByRole("list", { name: "Call stack" }).press("Space");
  assert.deepEqual([await step(page), await page.textContent("#play")], [9, "Play"]);
});

test("after a click on a line of code, the keys still play and go", async (t) => {
  const page = await open(t, save(SMALL, "html"));
  await page.click("#code li");
  await page.keyboard.press("End");
  assert.equal(await step(page), 26);
  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#play"), "Pause");
});

test("a search that never needs the loop shows the Rust without it", async (t) => {
  const page = await open(t, save(SMALL, "html"));
  await page.keyboard.press("r");
  const code = await page.locator("#code code").allTextContents();
  assert.deepEqual([code.length, code[9], code[10]], [25, "    }", "    self.mark_as_visited(at);"]);
});

test("the pseudocode labels its base cases and its call, and loops over a side of starts", async (t) => {
  const page = await open(t, save(["mouse", "3", "3", "--start", "bottom", "--goal", "top"], "html"));
  const labels = await page.locator("#code small").allTextContents();
  assert.deepEqual(labels.filter((label) => /case|call/.test(label)), [...Array(4).fill("base case"), "recursive call", "first call"]);
  const code = await page.locator("#code code").allTextContents();
  assert.deepEqual(code.slice(-2), ["for (int col = 0; col < cols; col++)", "  if (search(2, col)) return true;"]);
});

test("after a speed is picked, End, Up and Home still go to their steps", async (t) => {
  const page = await open(t, save(SMALL, "html"));
  await page.selectOption("#speed", "10");
  for (const [key, to] of [["End", 26], ["Home", 0], ["ArrowUp", 1]]) {
    await page.press("#speed", key);
    assert.deepEqual([await step(page), await page.inputValue("#speed")], [to, "10"], key);
  }
});

test("a path of one cell is marked", async (t) => {
  const page = await open(t, `${save(["mouse", "moor", "5", "1", "--seed", "2"], "html")}#step=99+99`);
  const [[row, col]] = JSON.parse(run(["mouse", "moor", "5", "1", "--seed", "2", "--format", "json"])).path;
  assert.equal(await colourAt(page, row, col), "138,10,50");
});

test("the address keeps up while playing, and the link can be copied", async (t) => {
  const page = await open(t, save(["mouse", "1", "900", "--walls", "0"], "html"), { permissions: ["clipboard-read", "clipboard-write"] });
  await page.selectOption("#speed", "10");
  await page.click("#play");
  await page.waitForURL(/#step=[1-9]\d$/);
  assert.equal(await page.textContent("#play"), "Pause");
  await page.fill("#slider", "7");
  await click(page, "#link");
  await page.waitForFunction(() => document.querySelector("#link").textContent === "Copied");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^file:.*\.html#step=7$/);
  assert.match((await state(page)).sentence, /send the file with it/);
});

test("inside another page, it runs with no error", async (t) => {
  const replay = readFileSync(new URL(save(SMALL, "html")), "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  writeFileSync(join(folder, "outer.html"), `<link rel="icon" href="data:,"><iframe width="900" height="700" srcdoc="${replay}"></iframe>`);
  const page = await open(t, pathToFileURL(join(folder, "outer.html")).href);
  const frame = page.frames()[1];
  await frame.click("#last");
  await frame.waitForFunction("addressTimer === 0");
  assert.match(await frame.textContent("#sentence"), /Path of 5 moves/);
});

test("on a phone the longest replay can be zoomed, dragged and given the other theme", async (t) => {
  const page = await open(t, `${saveLargest()}#step=200000`, { viewport: { width: 360, height: 640 } });
  const boards = [(await state(page)).board];
  const drag = () => page.dragAndDrop("#board", "#board", { sourcePosition: { x: 200, y: 100 }, targetPosition: { x: 110, y: 40 } });
  for (const act of [() => click(page, "#zoom"), drag, () => click(page, "#theme")]) {
    await act();
    boards.push((await state(page)).board);
  }
  assert.equal(new Set(boards).size, 4);
});

test("a file's name is shown as text", async (t) => {
  const name = "<img src=x onerror=f()>&@script@.txt";
  writeFileSync(join(folder, name), "s*\n*e\n");
  for (const [format, selector] of [["html", "h1"], ["svg", "title"]]) {
    const page = await open(t, save(["bishop", join(folder, name)], format));
    assert.equal(await page.textContent(selector), `Bishop's maze 2x2, ${name}`);
    assert.equal(await page.locator("img, parsererror").count(), 0);
  }
});

test("the replay says when it goes on to the next start", async (t) => {
  const page = await open(t, save(["mouse", "--file", "-", "--moves", "s", "--start", "top", "--goal", "bottom"], "html", "0 1\n1 1\n"));
  const sentences = await page.evaluate("[3, 4].map((moment) => timeline.scene(moment).sentence)");
  assert.deepEqual(sentences, [
    "Every move from <0,0> has failed. Its mark stays, so it is never searched again. Its call returns false. The search goes on to the next start.",
    "The start <0,1> is blocked (wall). That is a base case. Its call returns false.",
  ]);
});
