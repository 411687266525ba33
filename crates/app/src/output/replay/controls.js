/* global StudentTimeline, SearchTimeline, SpiralTimeline, Board, CodePanel, TreePanel, setUpPanels, showPanels, element */

/** @type {Recording} */
const recording = JSON.parse(element("recording").textContent ?? "");
const timeline = timelineOf(recording);
const board = recording.board && new Board(recording, recording.board);
const codePanel = recording.code ? new CodePanel(recording) : null;
const treePanel = timeline instanceof StudentTimeline ? null : new TreePanel(timeline, goTo);
// These leave a page that has no steps, so they are found first.
const slider = /** @type {HTMLInputElement} */ (element("slider"));
const speed = /** @type {HTMLSelectElement} */ (element("speed"));
const [playButton, linkButton] = [element("play"), element("link")];
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

let current = 0;
let scene = timeline.scene(0);
/** The request for the next frame while playing, and 0 while paused. */
let playing = 0;
let addressTimer = 0;

/** @param {Recording} recording */
function timelineOf(recording) {
  const { student, board } = recording;
  if (student) return new StudentTimeline(recording, student);
  // Only a student's output can lack a board.
  const ours = /** @type {BoardData} */ (board);
  return ours.walls ? new SearchTimeline(recording, ours) : new SpiralTimeline(recording, ours);
}

/** @param {number} moment */
function show(moment) {
  current = Math.max(0, Math.min(moment, timeline.last));
  scene = timeline.scene(current);
  slider.value = `${current}`;
  linkButton.textContent = "Link";
  showScene();
  board?.draw(scene, true);
  // Browsers refuse a page that rewrites its address too often.
  if (timeline.lines > 0) addressTimer ||= setTimeout(writeAddress, 350);
}

function showScene() {
  showPanels(scene, recording);
  codePanel?.show(scene);
  treePanel?.show(current, scene);
}

function switchLanguage() {
  codePanel?.switchLanguage();
  // On a small screen, another panel may be in the code's place.
  /** @type {HTMLElement} */ (element("tabs").querySelector('[value="code"]')).click();
}

function link() {
  return location.href.split("#")[0] + timeline.address(current);
}

function writeAddress() {
  addressTimer = 0;
  try {
    history.replaceState(null, "", link());
  } catch {
    // A page inside another may have no address of its own.
  }
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(link());
    linkButton.textContent = "Copied";
    if (location.protocol === "file:") say("The link is copied. It leads to this computer's own file, so send the file with it.");
  } catch {
    prompt("The link to this step:", link());
  }
}

function pause() {
  cancelAnimationFrame(playing);
  playing = 0;
  playButton.textContent = "Play";
  element("sentence").setAttribute("aria-live", "polite");
}

function play() {
  playButton.textContent = "Pause";
  element("sentence").setAttribute("aria-live", "off");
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

/** @param {number} moment */
function goTo(moment) {
  pause();
  show(moment);
}

function goToBacktrack() {
  const next = timeline.nextBacktrack(current);
  goTo(next ?? current);
  if (next === undefined) say("No backtrack is left after this step.");
}

/**
 * Replaces the sentence, until the next step.
 * @param {string} sentence
 */
function say(sentence) {
  scene = { ...scene, sentence };
  showScene();
}

function togglePanels() {
  const areAway = document.documentElement.classList.toggle("board-alone");
  element("enlarge").setAttribute("aria-pressed", `${areAway}`);
}

/** @param {boolean} isDark */
function setTheme(isDark) {
  document.documentElement.classList.toggle("dark", isDark);
  board?.draw(scene, false);
}

function toggleZoom() {
  if (!board) return;
  board.view.zoomed = !board.view.zoomed;
  element("zoom").setAttribute("aria-pressed", `${board.view.zoomed}`);
  board.draw(scene, true);
}

/** @param {Board} board */
function letDrag(board) {
  const { canvas, view } = board;
  canvas.addEventListener("pointerdown", (grab) => {
    const { top, left } = view;
    canvas.setPointerCapture(grab.pointerId);
    canvas.onpointermove = (drag) => {
      view.moveTo(top - (drag.clientY - grab.clientY) / view.cell, left - (drag.clientX - grab.clientX) / view.cell);
      board.draw(scene, false);
    };
  });
  canvas.addEventListener("lostpointercapture", () => (canvas.onpointermove = null));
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
  backtrack: ["b", goToBacktrack],
  deepest: ["d", () => goTo(timeline.deepest)],
  fault: ["f", () => goTo(timeline.fault ?? current)],
  rust: ["r", switchLanguage],
  link: ["l", copyLink],
  zoom: ["z", toggleZoom],
  enlarge: ["p", togglePanels],
  theme: ["t", () => setTheme(!document.documentElement.classList.contains("dark"))],
};

/**
 * A clicker sends these in place of the arrows. They step whatever has the focus.
 * @type {Record<string, string>}
 */
const CLICKER = { PageDown: "ArrowRight", PageUp: "ArrowLeft" };

/**
 * Whether the focused element has a use of its own for a key.
 * @param {EventTarget | null} focused
 * @param {string} key
 */
function belongsTo(focused, key) {
  if (focused instanceof HTMLButtonElement) return key === " ";
  return focused instanceof HTMLOListElement && [" ", "ArrowUp", "Home", "End"].includes(key);
}

setUpPanels(recording);
for (const [id, [, action]] of Object.entries(actions)) document.getElementById(id)?.addEventListener("click", action);
addEventListener("click", ({ target, detail }) => {
  // After a click, space should play, not press that button again or scroll that list.
  if (target instanceof HTMLElement && detail > 0) /** @type {HTMLElement | null} */ (target.closest("button, ol"))?.blur();
});
element("tabs").addEventListener("click", showScene);
new ResizeObserver(showScene).observe(element("panels"));
addEventListener("keydown", (event) => {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const [id, [, action] = []] = Object.entries(actions).find(([, [own]]) => own === (CLICKER[key] ?? key)) ?? [];
  // A key goes with its button.
  if (!id || !action || !document.getElementById(id)) return;
  if (belongsTo(event.target, key) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
addEventListener("hashchange", ({ newURL }) => goTo(timeline.momentAt(new URL(newURL).hash)));
darkSystem.addEventListener("change", () => setTheme(darkSystem.matches));
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
slider.max = `${timeline.last}`;

document.documentElement.classList.toggle("dark", darkSystem.matches);
goTo(timeline.momentAt(location.hash));
if (board) {
  letDrag(board);
  new ResizeObserver(() => board.draw(scene, true)).observe(board.canvas);
}
