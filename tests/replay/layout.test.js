import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { SMALL, browser, click, keptProgram, open, save, saveDeepStacks } from "./browser.js";

after(() => browser.close());

const COLOURS = save(["bishop", "mazes/other-colour.txt"], "html");
const PAGES = [
  `${save(SMALL, "html")}#step=2`,
  `${COLOURS}#step=999+99`,
  `${save(["bishop", "mazes/walled-off.txt"], "html")}#step=22`,
  `${save(["spiral", "3"], "html")}#step=50`,
  `${save(["mouse", "moor", "--file", "mazes/peninsula.txt", "--unmark"], "html")}#step=40+1`,
  save(["bishop", "verify", "mazes/small.txt", "-"], "html", "at 0,2\n  at 1,1\n    at 2,2\n      at 3,1\n"),
];

/** What is cut off, or reaches beyond the screen. */
function findClipped() {
  const shown = [...document.querySelectorAll("body *")].filter((part) => part.checkVisibility() && !part.matches("option, i, #tree *"));
  const isClipped = (part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const isOffScreen = left < 0 || right > innerWidth + 1 || (!part.closest("ol li") && (top < 0 || bottom > innerHeight + 1));
    const isCut = part.scrollWidth > part.clientWidth + 1 || (!part.matches("ol") && part.scrollHeight > part.clientHeight + 1);
    // The tree scrolls both ways, and has its own test.
    if (part.id === "tree") return isOffScreen;
    return isOffScreen || (part.clientWidth > 0 && isCut);
  };
  // The numbers of the rows and columns are drawn inside the canvas, clear of its edge.
  const canvas = document.querySelector("#board");
  const pen = canvas.getContext("2d");
  const edges = [pen.getImageData(0, 0, canvas.width - 1, 1), pen.getImageData(0, 0, 1, canvas.height - 1)];
  const touchesEdge = edges.some((edge) => new Set(new Uint32Array(edge.data.buffer)).size > 1);
  return [...shown.filter(isClipped).map((part) => part.id || part.outerHTML.slice(0, 60)), ...(touchesEdge ? ["the drawing"] : [])];
}

for (const [width, height] of [[390, 844], [360, 740], [844, 390], [1024, 768], [1280, 600], [1280, 720], [1920, 1080]]) {
  test(`nothing is clipped at ${width}x${height}`, async (t) => {
    for (const address of PAGES) {
      const page = await open(t, address, { viewport: { width, height } });
      for (const tab of [...(await page.locator("#tabs button:visible").all()), undefined]) {
        await tab?.click();
        assert.deepEqual(await page.evaluate(findClipped), [], address);
      }
      const [board, sentence, more] = await Promise.all(["#board", "#sentence", "#more"].map((part) => page.locator(part).boundingBox()));
      assert.ok(width > height ? board.x + board.width <= sentence.x : board.y + board.height <= sentence.y && more.height >= 44);
    }
  });
}

test("on a projector the words are large, and all the code is in view", async (t) => {
  for (const command of [["bishop", "mazes/bishop.txt"], ["mouse", "moor", "8", "10", "--unmark"], ["spiral", "3"]]) {
    const page = await open(t, `${save(command, "html")}#step=300`, { viewport: { width: 1280, height: 720 } });
    const [size, hidden] = await page.locator("#code").evaluate((list) => [parseFloat(getComputedStyle(list).fontSize), list.scrollHeight - list.clientHeight]);
    assert.ok(size >= 18 && hidden === 0, `${command} ${size} ${hidden}`);
  }
});

test("a phone that is turned keeps the current line in view, and has tabs for a thumb", async (t) => {
  const page = await open(t, `${save(SMALL, "html")}#step=12+1`, { viewport: { width: 844, height: 390 } });
  for (const viewport of [{ width: 390, height: 700 }, { width: 700, height: 360 }]) {
    await page.setViewportSize(viewport);
    await page.waitForFunction(() => {
      const [list, line] = ["#code", "#code .current"].map((part) => document.querySelector(part).getBoundingClientRect());
      return line.top >= list.top - 1 && line.bottom <= list.bottom + 1;
    });
    assert.ok((await page.locator("#tabs button").first().boundingBox()).height >= 44);
  }
});

test("the legend explains the coloured squares and the bars, where there are any", async (t) => {
  const legend = async (address) => (await open(t, address)).textContent("#legend");
  assert.match(await legend(COLOURS), /^(?!.*starts).*one colour/s);
  assert.match(await legend(save(["mouse", "moor", "--file", "mazes/moor.txt"], "html")), /^(?!.*colour).*starts.*goals/s);
});

/** The colours in a corner of the squares of `s` and `e`, and of a wall. */
const CORNERS = `[[0, 2], [5, 2], [0, 0]].map(([row, col]) => {
  const [x, y] = board.view.centre({ row, col }).map((centre) => centre + 0.4 * board.view.cell);
  return [...board.pen.getImageData(x, y - 0.4 * board.view.cell, 1, 1).data].slice(0, 3);
})`;

for (const options of [{ colorScheme: "light" }, { colorScheme: "dark" }, { forcedColors: "active" }]) {
  test(`the two colours of square and the walls plainly differ with ${JSON.stringify(options)}`, async (t) => {
    const [start, end, wall] = await (await open(t, `${COLOURS}#step=999+99`, options)).evaluate(CORNERS);
    const distance = (a, b) => Math.hypot(...a.map((part, index) => part - b[index]));
    assert.ok([distance(start, end), distance(start, wall), distance(end, wall)].every((apart) => apart > 70), `${[start, end, wall].join(" ")}`);
  });
}

test("a spiral's picture prints on one page, with numbers that can be read or with none", async (t) => {
  for (const [size, numbers] of [["4", 256], ["5", 0]]) {
    const page = await open(t, save(["spiral", size], "svg"), { viewport: { width: 700, height: 1000 } });
    const heights = await page.locator("text", { hasText: /^\d+$/ }).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().height));
    assert.ok(heights.length === numbers && heights.every((height) => height >= 10));
    assert.equal((await page.pdf()).toString("latin1").match(/\/Type\s*\/Page\b/g).length, 1);
  }
  assert.match(readFileSync(new URL(save(SMALL, "svg")), "utf8"), />green or white/);
});

test("with the panels put away, a large board has the screen", async (t) => {
  const page = await open(t, save(["bishop", "mazes/bishop.txt"], "html"));
  const before = await page.evaluate("board.view.cell");
  await page.keyboard.press("p");
  await page.waitForFunction(`board.view.cell > 1.15 * ${before}`);
  assert.equal(await page.locator("#code").isVisible(), false);
});

test("at the end, a spiral's calls stand apart, and a long verdict wraps", async (t) => {
  const spiral = await open(t, `${save(["spiral", "3"], "html")}#step=999+99`);
  assert.ok((await spiral.locator("#trace").boundingBox()).width > 550 && (await spiral.locator("#trace li").count()) === 4);
  const mouse = await open(t, `${save(["mouse", "40", "40", "--seed", "2", "--walls", ".6"], "html")}#step=9999+99`);
  assert.ok(await mouse.locator("#trace").evaluate((list) => list.scrollWidth <= list.clientWidth));
});

test("on a large board no badge hides the current cell", async (t) => {
  const page = await open(t, save(["mouse", "120", "120", "--walls", "0"], "html"));
  await click(page, "#deepest");
  const [x, y] = await page.evaluate("board.view.centre(scene.now)");
  const across = await page.evaluate(`[...board.pen.getImageData(${x - 8}, ${y}, 16, 1).data].join()`);
  const [current, badge] = ["0,71,208,255", "27,35,51,255"];
  assert.deepEqual([across.includes(current), across.includes(badge)], [true, false]);
});

test("with the panels put away, the heading covers nothing on a phone held sideways", async (t) => {
  const student = keptProgram("bishop", "wrong-lacks-north-east", "18-no-path-with-every-border-probed");
  for (const address of [...PAGES, student]) {
    const page = await open(t, address, { viewport: { width: 844, height: 390 } });
    await page.keyboard.press("p");
    const [heading, ...others] = await Promise.all(["header", "#legend", "#board", "#sentence"].map((part) => page.locator(part).boundingBox()));
    const isClear = (box) => box.y >= heading.y + heading.height || box.x >= heading.x + heading.width;
    assert.ok(others.every(isClear), address);
    assert.deepEqual(await page.evaluate(findClipped), [], address);
  }
});

test("on a projector a deep stack is not clipped", async (t) => {
  for (const address of saveDeepStacks()) {
    const page = await open(t, address, { viewport: { width: 1280, height: 720 } });
    assert.deepEqual(await page.evaluate(findClipped), [], address);
  }
});

test("after the deepest call, the stack's letters go back to their size", async (t) => {
  const page = await open(t, `${save(["mouse", "200", "200", "--seed", "1", "--walls", "0", "--goal", "0,199"], "html")}#step=1`);
  const size = () => page.locator("#stack li").first().evaluate((call) => parseFloat(getComputedStyle(call).fontSize));
  const normal = await size();
  await page.keyboard.press("d");
  assert.ok((await size()) < normal);
  for (const key of ["Home", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await size(), normal);
});

test("in grey, a picture shows two colours of square under the start and the end", async (t) => {
  const page = await open(t, "about:blank");
  const svg = readFileSync(new URL(save(["bishop", "mazes/other-colour.txt"], "svg")), "utf8");
  const [start, end] = await page.evaluate(async (svg) => {
    // Without its style, the picture keeps its own size.
    svg = svg.replace(/style="[^"]*"/, "");
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.filter = "grayscale(1)";
    pen.drawImage(image, 0, 0);
    document.body.innerHTML = svg;
    const sheet = document.querySelector("svg").getBoundingClientRect();
    // A cell is 44 pixels wide, so this is near the corner of the badge's square.
    return ["s", "e"].map((letter) => {
      const badge = [...document.querySelectorAll("text")].find((text) => text.textContent === letter).previousSibling.getBoundingClientRect();
      return pen.getImageData(badge.x + badge.width / 2 - sheet.x + 18, badge.y + badge.height / 2 - sheet.y + 18, 1, 1).data[0];
    });
  }, svg);
  assert.ok(start - end > 50, `${start} ${end}`);
});
