import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { SMALL, browser, folder, open, run, save, saveLargest, state } from "./browser.js";

after(() => browser.close());

const step = async (page) => Number(await page.inputValue("#slider"));

/** The running line and the stack at each moment, worked out from the text trace alone. */
function expectedMoments(text) {
  const lines = text.filter((line) => line.includes("Considering"));
  const isSolved = text.some((line) => line.endsWith("Solved"));
  const depth = (line) => line?.indexOf("C") / 2;
  const [moments, stack] = [[], []];
  const note = (k, line, doing) => moments.push({ k, line, doing, stack: [...stack] });
  const returnTo = (level, k, line, doing) => {
    for (; stack.length > level; stack.pop()) note(k, line, doing);
  };
  for (const [index, line] of lines.entries()) {
    returnTo(depth(line), index, "    false", "returns false");
    stack.push(`search(${line.slice(line.indexOf("<"))})`);
    const isEntered = depth(lines[index + 1]) > depth(line) || (isSolved && index === lines.length - 1);
    note(index + 1, isEntered ? "    self.enter(at);" : "        return false;", isEntered ? "enters" : "returns false");
    if (!isEntered) stack.pop();
  }
  if (isSolved) returnTo(stack.length - 1, lines.length, "        return true;", "returns true");
  returnTo(0, lines.length, ...(isSolved ? ["            return true;", "returns true"] : ["    false", "returns false"]));
  note(lines.length, undefined, undefined);
  return { lines: lines.map((line) => line.trim()), moments };
}

for (const command of [
  SMALL,
  ["bishop", "mazes/walled-off.txt"],
  ["mouse", "4", "4", "--seed", "9", "--moves", "n,w,e,s", "--solvable"],
  ["mouse", "moor", "--file", "mazes/moor.txt"],
]) {
  test(`every step of ${command.join(" ")} matches the text trace, forwards and back`, async (t) => {
    const text = run([...command, "--trace", "all", "--stats"]).trimEnd().split("\n");
    const { lines, moments } = expectedMoments(text);
    const page = await open(t, save(command, "html"));
    const states = [await state(page)];
    assert.deepEqual([states[0].stack, states[0].trace, states[0].line], [[], [], undefined]);

    for (const [index, { k, line, doing, stack }] of moments.entries()) {
      await (index % 2 ? page.click("#forward") : page.keyboard.press("ArrowRight"));
      const now = await state(page);
      assert.deepEqual([now.line, now.stack, now.doing.at(-1)], [line, stack, doing]);
      assert.ok(now.doing.slice(0, -1).every((outer) => /^trying [NS]?[EW]?$/.test(outer)));
      assert.equal(now.calling, stack.length > 1 ? "if self.search(at + step) {" : undefined);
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
  const calls = ["spiral(3x4)", "spiral(1x2)", "spiral(0x0)"];
  const reading = rings.flatMap((ring, depth) => [["if rectangle.is_empty() {", depth], ...ring.map(() => ["read(&rectangle.border());", depth])]);
  const page = await open(t, save(["spiral", "3x4"], "html"));
  let numbers = 0;
  for (const [line, depth] of [...reading, ["return;", 2], ["}", 1], ["}", 0], [undefined, -1]]) {
    await page.keyboard.press("ArrowRight");
    numbers += Number(line?.startsWith("read") === true);
    const now = await state(page);
    assert.deepEqual([now.line?.trim(), now.stack, now.trace.join(" ")], [line, calls.slice(0, depth + 1), rings.flat().slice(0, numbers).join(" ")]);
    assert.equal(now.calling, depth > 0 && !line.startsWith("read") ? "spiral(&rectangle.inside(), read);" : undefined);
  }
  assert.equal((await state(page)).sentence, "The stack is empty. 12 numbers in 2 rings.");
});

test("1,000 calls deep, the line that hands over to the loop is lit", async (t) => {
  const address = save(["mouse", "1", "1100", "--walls", "0", "--moves", "e"], "html");
  for (const [k, line] of [[1000, "self.enter(at);"], [1001, "return self.search_in_a_loop(at);"]]) {
    assert.equal((await state(await open(t, `${address}#step=${k}`))).line.trim(), line);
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
    ["2", "Move NW leads to <-1,1>, which is off the board, so its call returns false to search(<0,2>), which tries its next move."],
    ["4", "Move NW leads to <0,0>, which is blocked (wall), so its call returns false to search(<1,1>), which tries its next move."],
    ["7", "Move NW leads to <1,1>, which was entered before, so its call returns false to search(<2,2>), which tries its next move."],
    ["12", "Move NE leads to <2,2>, which was entered before, so its call returns false to search(<3,1>), which has no move left."],
    ["12%2B1", "Every move from <3,1> has failed, so its call returns false to search(<2,2>), which tries its next move."],
    ["999", "Move SW leads to <5,3>, which is open, so it joins the path."],
    ["18+1", "<5,3> is the goal, so its call returns true to search(<4,4>), which need try no more."],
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
    for (const act of [() => page.keyboard.press(key), () => page.click(button)]) {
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
  await page.press("#speed", "End");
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

test("a search that never needs the loop shows the textbook's function", async (t) => {
  const code = await (await open(t, save(SMALL, "html"))).locator("#code li").allTextContents();
  assert.deepEqual([code.length, code[3], code[4]], [16, "    }", "    self.enter(at);"]);
});

test("the address keeps up while playing, and the link can be copied", async (t) => {
  const page = await open(t, save(["mouse", "1", "900", "--walls", "0"], "html"), { permissions: ["clipboard-read", "clipboard-write"] });
  await page.selectOption("#speed", "10");
  await page.click("#play");
  await page.waitForURL(/#step=[1-9]\d$/);
  assert.equal(await page.textContent("#play"), "Pause");
  await page.fill("#slider", "7");
  await page.click("#link");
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
  for (const act of [() => page.click("#zoom"), drag, () => page.click("#theme")]) {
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
    "Every move from <0,0> has failed, so its call returns false. The search goes on to the next start.",
    "The start <0,1> is blocked (wall), so its call returns false.",
  ]);
});
