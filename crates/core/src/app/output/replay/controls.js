/* global Timeline, Board, showPanels, element */

const timeline = new Timeline(JSON.parse(element("recording").textContent ?? ""));
const board = new Board(timeline);
const slider = /** @type {HTMLInputElement} */ (element("slider"));
const speed = /** @type {HTMLSelectElement} */ (element("speed"));
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

let current = 0;
/** The request for the next frame while playing, and 0 while paused. */
let playing = 0;
let addressTimer = 0;

/** @param {number} step */
function show(step) {
  current = Math.max(0, Math.min(step, timeline.last));
  slider.value = `${current}`;
  showPanels(timeline, current);
  board.draw(current);
  // Browsers refuse a page that rewrites its address too often.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#step=${current}`), 350);
}

function pause() {
  cancelAnimationFrame(playing);
  playing = 0;
  element("play").textContent = "Play";
  element("sentence").ariaLive = "polite";
}

function play() {
  element("play").textContent = "Pause";
  element("sentence").ariaLive = "off";
  if (current === timeline.last) show(0);
  let [before, due] = [performance.now(), 1];
  /** @param {number} now */
  const frame = (now) => {
    // A hidden tab gets no frames, and should not make up for them.
    due += Math.max(0, Math.min(now - before, 250)) / 1000 * Number(speed.value);
    before = now;
    if (due >= 1) show(current + Math.floor(due));
    due %= 1;
    if (current === timeline.last) pause();
    else playing = requestAnimationFrame(frame);
  };
  playing = requestAnimationFrame(frame);
}

/** @param {number} step */
function goTo(step) {
  pause();
  show(step);
}

function followAddress() {
  goTo(Number(/^#step=(\d+)$/.exec(location.hash)?.[1] ?? 0));
}

function recolour() {
  board.readColours();
  board.draw(current);
}

/**
 * For each button, its key and what both do.
 * @type {Record<string, [string, () => void]>}
 */
const actions = {
  first: ["Home", () => goTo(0)],
  back: ["ArrowLeft", () => goTo(current - 1)],
  play: [" ", () => (playing ? pause() : play())],
  forward: ["ArrowRight", () => goTo(current + 1)],
  out: ["ArrowUp", () => goTo(timeline.stepOut(current))],
  last: ["End", () => goTo(timeline.last)],
  zoom: ["z", () => {
    board.zoomed = !board.zoomed;
    element("zoom").ariaPressed = `${board.zoomed}`;
    board.draw(current);
  }],
  theme: ["t", () => {
    const { style } = document.documentElement;
    const isDark = style.colorScheme ? style.colorScheme === "dark" : darkSystem.matches;
    style.colorScheme = isDark ? "light" : "dark";
    recolour();
  }],
};

for (const [id, [, action]] of Object.entries(actions)) {
  element(id).addEventListener("click", (event) => {
    // After a click, space should play, not press this button again.
    if (event.detail > 0) element(id).blur();
    action();
  });
}

addEventListener("keydown", (event) => {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const belongsToFocus = event.target === speed ? key === "ArrowUp" : event.target instanceof HTMLButtonElement && key === " ";
  const action = Object.values(actions).find(([own]) => own === key)?.[1];
  if (!action || belongsToFocus || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
addEventListener("hashchange", followAddress);
addEventListener("resize", () => show(current));
darkSystem.addEventListener("change", recolour);
slider.addEventListener("input", () => goTo(slider.valueAsNumber));

slider.max = `${timeline.last}`;
element("blocked-name").textContent = timeline.recording.blockedName;
followAddress();
