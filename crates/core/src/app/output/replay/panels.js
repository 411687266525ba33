/* global element, count */
/* exported setUpPanels, showPanels */

/** Deeper than this, the trace drops the indentation that its lines share. */
const MOST_DEPTH = 20;

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(string | Node)} children
 */
function make(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * Fills in what never changes, and leaves out what this recording has no use for.
 * @param {Recording} recording
 */
function setUpPanels({ code, board, flag, note }) {
  const features = { code, board, flag, maze: board?.walls, matrix: board && !board.walls, stack: code || board?.walls };
  for (const [name, isThere] of Object.entries(features)) {
    if (!isThere) document.querySelectorAll(`.if-${name}`).forEach((part) => part.remove());
  }
  document.getElementById("code")?.append(...(code ?? "").split("\n").map((line) => make("li", "", line)));
  document.getElementById("blocked-name")?.append(board?.blockedName ?? "");
  element("trace-note").textContent = note;

  // Where the panels share one place, these buttons choose among them.
  const tabs = [...element("tabs").querySelectorAll("button")];
  for (const tab of tabs) {
    tab.addEventListener("click", () => tabs.forEach((other) => {
      other.setAttribute("aria-pressed", `${other === tab}`);
      element(`${other.value}-panel`).classList.toggle("chosen", other === tab);
    }));
  }
  tabs[0].click();
}

/** @param {Scene} scene */
function showPanels(scene) {
  element("counts").textContent = scene.counts;
  element("sentence").textContent = scene.sentence;
  element("sentence").classList.toggle("fault", scene.isFault);
  showCode(scene.codeLine);
  showStack(scene);
  showTrace(scene.lines);
}

/** @param {number} running */
function showCode(running) {
  const list = document.getElementById("code");
  list?.querySelectorAll("li").forEach((line, index) => {
    line.classList.toggle("current", index === running);
    if (index === running) list.scrollTop = line.offsetTop - (list.clientHeight - line.clientHeight) / 2;
  });
}

/**
 * The stack grows downwards, as the trace does.
 * @param {Scene} scene
 */
function showStack({ frames, calls }) {
  const list = document.getElementById("stack");
  if (!list) return;
  const hidden = calls - frames.length;
  list.replaceChildren(...frames.map(({ call, doing }, index) => {
    const parts = [make("span", "depth", `${hidden + index}`), make("span", "call", call), make("span", "doing", doing)];
    return make("li", index === frames.length - 1 ? "current" : "", ...parts);
  }));
  element("stack-note").textContent = hidden ? `${count(hidden, "outer call")} not listed` : "";
  list.scrollTop = list.scrollHeight;
}

/**
 * The indentation is narrowed as far as it takes for every line to fit.
 * @param {Scene["lines"]} lines
 */
function showTrace(lines) {
  const depths = lines.map((line) => line.depth);
  const deepest = Math.max(0, ...depths);
  const shared = deepest > MOST_DEPTH ? Math.min(...depths) : 0;
  const list = element("trace");
  list.style.setProperty("--levels", `${Math.max(1, deepest - shared)}`);
  list.replaceChildren(...lines.map(({ depth, text, kind }) => {
    const line = make("li", kind, text);
    line.style.setProperty("--depth", `${depth - shared}`);
    return line;
  }));
  list.scrollTop = list.scrollHeight;
}
