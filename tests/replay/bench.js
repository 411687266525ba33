// Times the longest replay: opening it, and each jump of the slider up to the next frame.

import { browser, saveLargest } from "./browser.js";

const address = saveLargest();
const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
await page.goto(address);
const { opening, steps, jumps } = await page.evaluate(async () => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await painted();
  const opening = performance.now();
  const slider = document.querySelector("#slider");
  const jumps = [];
  for (let jump = 1; jump <= 100; jump++) {
    const before = performance.now();
    slider.value = slider.max * (jump * 37 % 101) / 100;
    slider.dispatchEvent(new Event("input"));
    await painted();
    jumps.push(performance.now() - before);
  }
  return { opening, steps: slider.max, jumps: jumps.sort((a, b) => a - b) };
});
console.log(`${steps} steps open in ${opening.toFixed(0)} ms`);
console.log(`a jump takes ${jumps[50].toFixed(0)} ms (median), ${jumps[99].toFixed(0)} ms at worst`);
await browser.close();
