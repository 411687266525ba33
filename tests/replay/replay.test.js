import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { browser, folder, run, save, saveLargest } from "./browser.js";

after(() => browser.close());

const SMALL = ["bishop", "mazes/small.txt"];

/** Opens a page, and at the end of the test checks that it logged and fetched nothing. */
async function open(t, address, options) {
  const page = await browser.newPage(options);
  const noise = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error));
  page.on("request", (request) => request.isNavigationRequest() || noise.push(request.url()));
  await page.goto(address);
  t.after(async () => {
    await page.close();
    assert.deepEqual(noise, []);
  });
  return page;
}

function state(page) {
  return page.evaluate(() => {
    const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent);
    return {
      step: document.querySelector("#slider").valueAsNumber,
      stack: texts("#stack .call"),
      trace: texts("#trace li"),
      current: texts("#trace .current"),
      counts: texts("#counts")[0],
      sentence: texts("#sentence")[0],
      board: document.querySelector("#board").toDataURL(),
    };
  });
}

const step = async (page) => Number(await page.inputValue("#slider"));

for (const command of [
  SMALL,
  ["bishop", "mazes/walled-off.txt"],
  ["mouse", "5", "6", "--seed", "9", "--walls", "0.5", "--order", "n,w,e,s,nw,ne,sw,se", "--solvable"],
  ["mouse", "moor", "--file", "mazes/moor.txt"],
]) {
  test(`every step of ${command.join(" ")} matches the text trace, forwards and back`, async (t) => {
    const text = run([...command, "--trace", "all", "--stats"]).trimEnd().split("\n");
    const lines = text.filter((line) => line.includes("Considering"));
    const page = await open(t, save(command, "html"));
    const states = [await state(page)];
    assert.deepEqual([states[0].stack, states[0].trace], [[], []]);

    let stack = [];
    for (const [index, line] of lines.entries()) {
      await (index % 2 ? page.click("#forward") : page.keyboard.press("ArrowRight"));
      stack = [...stack.slice(0, line.indexOf("C") / 2), line.trim().replace("Considering", "consider")];
      const solved = index === lines.length - 1 ? text.filter((other) => other.endsWith("Solved")) : [];
      const now = await state(page);
      assert.deepEqual(now.stack, stack);
      assert.deepEqual(now.trace, [...lines.slice(0, index + 1).slice(-60), ...solved]);
      assert.deepEqual(now.current, [line]);
      assert.ok(now.sentence.includes(line.slice(line.indexOf("<"))));
      assert.notEqual(now.board, states.at(-1).board);
      states.push(now);
    }
    assert.equal(states.at(-1).counts.replace(/ of \d+/, ""), text.at(-1));

    for (let k = lines.length - 1; k >= 0; k--) {
      await (k % 2 ? page.click("#back") : page.keyboard.press("ArrowLeft"));
      assert.deepEqual(await state(page), states[k]);
    }
  });
}

test("#step=K opens that step, and the sentence says why", async (t) => {
  const address = save(SMALL, "html");
  const page = await open(t, `${address}#step=13`);
  assert.equal(await step(page), 13);
  for (const [k, sentence] of [
    [2, "Move NW leads to <-1,1>, which is off the board, so the call returns."],
    [4, "Move NW leads to <0,0>, which is blocked (wall), so the call returns."],
    [7, "Move NW leads to <1,1>, which was entered before, so the call returns."],
    [13, "After backing out of 1 cell, move SE leads to <3,3>, which is open and new, so it joins the path."],
    [999, "Move SW leads to <5,3>, which is the goal. Path of 5 moves."],
  ]) {
    await page.goto(`${address}#step=${k}`);
    await page.waitForFunction((text) => document.querySelector("#sentence").textContent === text, sentence);
  }
  await page.keyboard.press("ArrowLeft");
  await page.waitForURL(/#step=17$/);
});

test("the ends, stepping out, the slider and playing work by key and by button", async (t) => {
  const page = await open(t, save(SMALL, "html"));
  for (const [key, button, from, to] of [
    ["End", "#last", 3, 18],
    ["Home", "#first", 3, 0],
    ["ArrowUp", "#out", 8, 13],
    ["ArrowUp", "#out", 10, 13],
    ["ArrowUp", "#out", 6, 18],
    ["ArrowLeft", "#back", 0, 0],
    ["ArrowRight", "#forward", 5, 6],
    ["ArrowRight", "#forward", 18, 18],
  ]) {
    for (const act of [() => page.keyboard.press(key), () => page.click(button)]) {
      await page.fill("#slider", `${from}`);
      await act();
      assert.equal(await step(page), to, `${key} from ${from}`);
    }
  }

  await page.selectOption("#speed", "1");
  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#play"), "Pause");
  await page.click("#play");
  assert.equal(await page.textContent("#play"), "Play");
  assert.ok(await step(page) < 18);
  await page.selectOption("#speed", "100");
  await page.keyboard.press("Space");
  await page.waitForFunction(() => document.querySelector("#slider").value === "18");
  assert.equal(await page.textContent("#play"), "Play");
});

test("on a phone the longest replay fits the screen, and can zoom and change theme", async (t) => {
  const page = await open(t, `${saveLargest()}#step=200000`, { viewport: { width: 360, height: 640 } });
  const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
  assert.deepEqual(size, [360, 640]);
  const boards = [(await state(page)).board];
  for (const button of ["#zoom", "#theme"]) {
    await page.click(button);
    boards.push((await state(page)).board);
  }
  assert.equal(new Set(boards).size, 3);
});

test("a file's name is shown as text", async (t) => {
  const file = join(folder, "<img src=x onerror=f()>&.txt");
  writeFileSync(file, "s*\n*e\n");
  for (const [format, selector] of [["html", "h1"], ["svg", "title"]]) {
    const page = await open(t, save(["bishop", file], format));
    assert.equal(await page.textContent(selector), `Bishop's maze 2x2, ${file}`);
    assert.equal(await page.locator("img, parsererror").count(), 0);
  }
});
