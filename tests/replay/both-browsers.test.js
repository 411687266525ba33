// Playwright cannot drive Debian's Firefox, and Puppeteer can. These tests use only what the two share.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { RED, SMALL, browser as chromium, colourAt, installed, keptProgram, save, saveDeepStacks, state } from "./browser.js";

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
    assert.match(sentence, /^the program crashes: at line 5 of m\.c, in `go`, .* off the board$/);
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
    const controls = await page.evaluate(() => [...document.querySelectorAll("footer [id]:not(div), ol")].map((it) => `#${it.id}`));
    assert.ok(["#speed", "#slider", "#play", "#code"].every((control) => controls.includes(control)));
    // Without a clipboard, Link would wait in a dialogue.
    await page.evaluate("window.prompt = () => null");
    for (const control of controls) {
      await page.evaluate("document.documentElement.classList.remove('board-alone')");
      if (control !== "#speed") await page.click(control);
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
