// Playwright cannot drive Debian's Firefox, and Puppeteer can. These tests use only what the two share.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { RED, SMALL, browser as chromium, click, colourAt, installed, keptProgram, save, saveDeepStacks, saveLargest, state } from "./browser.js";
import { LIT, expectedOf } from "./trace.js";

const firefox = await puppeteer.launch({
  browser: "firefox",
  executablePath: installed("firefox-esr"),
  defaultViewport: { width: 1280, height: 720 },
  // This keeps it from calling home.
  extraPrefsFirefox: { "network.dns.disabled": true },
});
after(() => Promise.all([chromium.close(), firefox.close()]));

const SEARCH = save(SMALL, "html");
const MISSED_MOVE = keptProgram("bishop", "wrong-lacks-north-east", "04-north-east");
const CRASH = keptProgram("mouse", "wrong-crashes-on-a-row", "04-north-east");
const DEEP_STACKS = saveDeepStacks();
const LARGEST = saveLargest();
const SEARCHES = [SMALL, ["bishop", "mazes/other-colour.txt"], ["mouse", "moor", "--file", "mazes/peninsula.txt"]].flatMap((it) => [it, [...it, "--unmark"]]);

for (const [name, browser] of Object.entries({ Chromium: chromium, Firefox: firefox })) {
  async function open(t, address) {
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(address);
    t.after(() => page.close().then(() => assert.deepEqual(errors, [])));
    return page;
  }

  test(`${name} plays a search to its end`, async (t) => {
    const page = await open(t, SEARCH);
    await page.click("#last");
    assert.deepEqual([(await state(page)).sentence, await colourAt(page, 2, 2)], ["The stack is empty. Path of 5 moves.", "138,10,50"]);
  });

  for (const command of SEARCHES) {
    test(`${name} has the tree and both listings of ${command.join(" ")} as in the text trace`, async (t) => {
      const [page, { moments }] = [await open(t, save(command, "html")), expectedOf(command)];
      for (const language of [0, 1]) {
        if (language) await page.click("#rust");
        for (const [index, { event, stack, tree }] of moments.entries()) {
          await page.evaluate(`goTo(${index + 1})`);
          const now = await state(page);
          assert.deepEqual([now.running, now.treeStack, now.tree], [LIT[event][language], stack, tree]);
        }
      }
    });
  }

  test(`${name} goes to a call's step on a click or a key in the tree`, async (t) => {
    const page = await open(t, `${SEARCH}#step=18`);
    await page.click('#tree [title^="3,3"]');
    assert.match((await state(page)).counts, /^considered 13 of/);
    // After a click, the arrows still step.
    await page.keyboard.press("ArrowRight");
    assert.match((await state(page)).counts, /^considered 14 of/);

    await page.focus("#code");
    for (const key of ["Tab", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    assert.match((await state(page)).counts, /^considered 12 of/);
    assert.equal(await page.evaluate("document.activeElement.title"), "2,2, already visited, returned false");
  });

  test(`${name} folds a large tree, loses no call, and keeps the running one in view`, async (t) => {
    const manyStarts = save(["mouse", "moor", "300", "9", "--land", "0.2", "--seed", "1"], "html");
    const unmarked = save(["mouse", "--file", "mazes/far-shore.txt", "--lines", "1:3", "--blocked", "o", "--moves", "ne,e,se", "--start", "left", "--unmark"], "html");
    let folded = 0;
    for (const address of [LARGEST, manyStarts, unmarked]) {
      const page = await open(t, address);
      for (const share of [0.001, 0.1, 0.5, 0.9, 0.99]) {
        await page.evaluate(`goTo(Math.ceil(timeline.last * ${share}) - 1 || 1)`);
        const { tree, counts } = await state(page);
        const inFolds = tree.reduce((sum, title) => sum + Number(/(\d+) calls? folded/.exec(title)?.[1] ?? 0), 0);
        const leftOut = parseInt(await page.evaluate("element('tree-note').textContent || '0'"));
        assert.ok(tree.length <= 200);
        assert.equal(tree.length + inFolds + leftOut, Number(/\d+/.exec(counts)[0]));
        const isInView = await page.evaluate(() => {
          const [frame, call] = ["#tree", "#tree .running"].map((part) => document.querySelector(part).getBoundingClientRect());
          return call.left >= frame.left && call.right <= frame.right && call.top >= frame.top && call.bottom <= frame.bottom;
        });
        assert.ok(isInView, `${address} ${share}`);
        folded += inFolds;
      }
    }
    assert.ok(folded > 10000);
  });

  test(`${name} shows in red the move that was missed, and no probe of a wall`, async (t) => {
    const page = await open(t, MISSED_MOVE);
    // From <3,2> it probes three walls, and never <2,3>.
    const framedInRed = async () => {
      const cells = [[2, 1], [4, 3], [4, 1], [2, 3]];
      const colours = await Promise.all(cells.map(([row, col]) => colourAt(page, row, col + 0.44)));
      return cells.filter((_, index) => colours[index] === RED);
    };
    assert.match((await state(page)).sentence, /from <3,2> it could move north-east to <2,3>/);
    assert.deepEqual(await framedInRed(), [[2, 3]]);
    await page.click("#back");
    assert.deepEqual(await framedInRed(), []);
    await page.click("#last");
    assert.deepEqual(await framedInRed(), [[2, 3]]);
  });

  test(`${name} tells of a crash in C with its kind and its line`, async (t) => {
    const { sentence } = await state(await open(t, CRASH));
    assert.match(sentence, /^the program crashes: at line 5 of m\.c, in `go`, it uses a bad pointer or index$/);
  });

  test(`${name} gives each call one line on a projector`, async (t) => {
    for (const address of DEEP_STACKS) {
      const lines = await (await open(t, address)).evaluate(() => {
        const calls = [...document.querySelectorAll("#stack li")];
        return calls.map((call) => Math.round(call.clientHeight / parseFloat(getComputedStyle(call).lineHeight)));
      });
      assert.deepEqual([...new Set(lines)], [1], address);
    }
  });

  test(`${name} takes one step for a clicker, after any control has been used`, async (t) => {
    const page = await open(t, SEARCH);
    const controls = await page.evaluate(() => [...document.querySelectorAll("footer [id]:not(div, nav), ol")].map((it) => `#${it.id}`));
    assert.ok(["#speed", "#slider", "#play", "#code"].every((control) => controls.includes(control)));
    // Without a clipboard, Link would wait in a dialogue.
    await page.evaluate("window.prompt = () => null");
    for (const control of controls) {
      await page.evaluate("document.documentElement.classList.remove('board-alone'); menu.hidePopover()");
      if (control !== "#speed") await click(page, control);
      await page.focus(control);
      if (control === "#speed") await page.keyboard.press("ArrowDown");
      const speed = await page.evaluate("goTo(5), speed.value");
      for (const [key, step] of [["PageDown", 6], ["PageDown", 7], ["PageUp", 6]]) {
        await page.keyboard.press(key);
        assert.deepEqual([(await state(page)).step, await page.evaluate("speed.value")], [step, speed], `${key} after ${control}`);
      }
    }
  });
}
