// Starts headless Chromium, and opens replays that the programs write.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), "replay-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});

export function run([program, ...args], input = "") {
  const cargo = ["run", "--quiet", "--locked", "--package", program, "--", ...args];
  const { status, stdout, stderr } = spawnSync("cargo", cargo, { cwd: root, input, encoding: "utf8", maxBuffer: 1 << 26 });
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

/** A 256x256 open room with the goal walled in: the longest replay there is. */
export function saveLargest() {
  const open = "0".repeat(254);
  return save(["mouse", "--file", "-"], "html", `${`${open}00\n`.repeat(254)}${open}11\n${open}10\n`);
}
