// Starts headless Chromium, and opens replays that the programs write.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), "replay-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const installed = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

export const browser = await chromium.launch({
  executablePath: installed("chromium"),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});

// All four, since `grade` and `verify` start the grader.
execFileSync("cargo", ["build", "--quiet", "--locked"], { cwd: root });
const programs = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug");

export function run([program, ...args], input = "") {
  const { status, stdout, stderr } = spawnSync(join(programs, program), args, { cwd: root, input, encoding: "utf8", maxBuffer: 1 << 26 });
  if (status !== 0 && status !== 1) throw new Error(stderr);
  return stdout;
}

let saved = 0;

/** Writes a picture to a file, and returns its address. */
export function save(command, format, input) {
  const file = join(folder, `${saved++}.${format}`);
  writeFileSync(file, run([...command, "--format", format], input));
  return pathToFileURL(file).href;
}

/** Grades a script for the shell, and returns the address of one case's replay. */
export function kept(grade, script, name) {
  const feedback = join(folder, `${saved++}`);
  run([...grade, "--seed", "1", "--keep", feedback, "--", "sh", "-c", `PATH=${programs}:$PATH; ${script}`, "{}"]);
  return pathToFileURL(join(feedback, `${name}.html`)).href;
}

/** The same for a program in `tests/handins/kinds`. */
export function keptProgram(assignment, program, name) {
  const feedback = join(folder, `${saved++}`);
  run([assignment, "grade", "--keep", feedback, "--in", join("tests/handins/kinds", assignment, program)]);
  return pathToFileURL(join(feedback, program, `${name}.html`)).href;
}

/** A 256x256 open room with the goal walled in: the longest replay there is. */
export function saveLargest() {
  const open = "0".repeat(254);
  return save(["mouse", "--file", "-"], "html", `${`${open}00\n`.repeat(254)}${open}11\n${open}10\n`);
}

/** Steps at which the stack has many calls, with long names. */
export function saveDeepStacks() {
  const large = save(["mouse", "200", "200", "--seed", "1", "--solvable"], "html");
  return [`${save(["spiral", "3"], "html")}#step=62`, `${save(["spiral", "7"], "html")}#step=900`, `${large}#step=400`, `${large}#step=9999+3`];
}

export const SMALL = ["bishop", "mazes/small.txt"];

/** Opens a page, and at the end of the test checks that it logged and fetched nothing. */
export async function open(t, address, options) {
  const page = await browser.newPage(options);
  const noise = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error));
  page.on("request", (request) => request.isNavigationRequest() || noise.push(request.url()));
  await page.goto(address);
  t.after(async () => {
    await page.close();
    // Reading a canvas back, as only tests do, draws this advice.
    assert.deepEqual(noise.filter((text) => !`${text}`.includes("willReadFrequently")), []);
  });
  return page;
}

export const RED = "216,27,0";

/** The colour of the board at a place given in cells. */
export function colourAt(page, row, col) {
  const [x, y] = [`board.view.x0 + ${col + 0.5} * board.view.cell`, `board.view.y0 + ${row + 0.5} * board.view.cell`];
  return page.evaluate(`[...board.pen.getImageData(${x}, ${y}, 1, 1).data].slice(0, 3).join()`);
}

export function state(page) {
  return page.evaluate(() => {
    const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent);
    return {
      step: document.querySelector("#slider")?.valueAsNumber,
      running: texts("#code .current code").map((line) => line.trim()).join(" "),
      calling: texts("#code .calling code")[0]?.trim(),
      tree: [...document.querySelectorAll("#tree button")].map((node) => node.title),
      treeStack: [...document.querySelectorAll("#tree .on-stack")].map((node) => node.title.split(", ")[0]),
      lit: texts("#trace .current"),
      note: texts("#trace-note")[0],
      stack: texts("#stack .call"),
      doing: texts("#stack .doing"),
      trace: texts("#trace li"),
      counts: texts("#counts")[0],
      sentence: texts("#sentence")[0],
      board: document.querySelector("#board")?.toDataURL(),
    };
  });
}

/** Clicks a control, which may be in the menu. */
export async function click(page, control) {
  const isHidden = await page.evaluate((it) => document.querySelector(it).closest("#menu:not(:popover-open)") !== null, control);
  if (isHidden) await page.click("#more");
  await page.click(control);
}
