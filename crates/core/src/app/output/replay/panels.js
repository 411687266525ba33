/* global ENTERED, OFF_BOARD, BLOCKED, element */
/* exported showPanels */

/** Stacks and traces can be far too long for a page, so each shows this many of its latest lines. */
const MOST_LINES = 60;
/** Deeper than this, the trace drops the indentation that its lines share. */
const MOST_DEPTH = 100;

/**
 * Fills in all the text for a step.
 * @param {Timeline} timeline
 * @param {number} k
 */
function showPanels(timeline, k) {
  element("counts").textContent =
    `considered ${k} of ${timeline.last}, entered ${timeline.entered[k]}, deepest ${timeline.deepest[k]}`;
  element("sentence").textContent = sentence(timeline, k);
  showStack(timeline, k);
  showTrace(timeline, k);
}

/** @param {Step} step */
function position({ row, col }) {
  return `<${row},${col}>`;
}

/**
 * @param {number} number
 * @param {string} noun
 */
function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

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
 * @param {Step} step
 * @param {boolean} isCurrent
 */
function classes(step, isCurrent) {
  return `${step.ruling === ENTERED ? "entered" : "rejected"}${isCurrent ? " current" : ""}`;
}

/**
 * The stack grows downwards, as the trace does.
 * @param {Timeline} timeline
 * @param {number} k
 */
function showStack(timeline, k) {
  const calls = timeline.stack(k);
  const frames = calls.slice(0, MOST_LINES).reverse().map((call) => {
    const step = timeline.step(call);
    const parts = [make("span", "depth", `${step.depth}`), make("span", "call", `consider ${position(step)}`)];
    return make("li", classes(step, call === k), ...parts);
  });
  const list = element("stack");
  list.replaceChildren(...frames);
  const hidden = calls.length - frames.length;
  element("stack-note").textContent = hidden ? `${count(hidden, "outer call")} not listed` : "";
  list.scrollTop = list.scrollHeight;
}

/**
 * @param {Timeline} timeline
 * @param {number} k
 */
function showTrace(timeline, k) {
  const depth = k > 0 ? timeline.step(k).depth : 0;
  const dropped = depth > MOST_DEPTH ? depth - MOST_DEPTH / 2 : 0;
  /** @param {number} levels */
  const indent = (levels) => "  ".repeat(Math.max(0, Math.min(levels - dropped, 4 * MOST_DEPTH)));
  const lines = [];
  for (let line = Math.max(1, k - MOST_LINES + 1); line <= k; line++) {
    const step = timeline.step(line);
    lines.push(make("li", classes(step, line === k), indent(step.depth), make("span", "", `Considering ${position(step)}`)));
  }
  const current = lines.at(-1)?.querySelector("span");
  if (k === timeline.last && timeline.recording.result.solved) lines.push(make("li", "", `${indent(depth)}   Solved`));

  const list = element("trace");
  list.replaceChildren(...lines);
  element("trace-note").textContent = dropped ? `indents cut by ${count(dropped, "level")}` : "";
  list.scrollTop = list.scrollHeight;
  if (current) {
    // In the middle, the current line leaves room for both deeper and shallower ones.
    const [line, panel] = [current.getBoundingClientRect(), list.getBoundingClientRect()];
    list.scrollLeft += (line.left + line.right - panel.left - panel.right) / 2;
  }
}

/**
 * What just happened, in plain words.
 * @param {Timeline} timeline
 * @param {number} k
 */
function sentence(timeline, k) {
  if (k === 0) return "Nothing is considered yet. Press Next or the right arrow for one step, or Play.";
  const { verdict, blockedName, result } = timeline.recording;
  const step = timeline.step(k);
  const isLast = k === timeline.last;

  let ruling = "was entered before, so the call returns";
  if (step.ruling === OFF_BOARD) ruling = "is off the board, so the call returns";
  if (step.ruling === BLOCKED) ruling = `is blocked (${blockedName}), so the call returns`;
  if (step.ruling === ENTERED) ruling = isLast && result.solved ? "is the goal" : "is open and new, so it joins the path";

  let subject = `the start ${position(step)}`;
  if (step.depth > 0) {
    const from = timeline.step(timeline.caller[k]);
    const move = `${["N", "", "S"][step.row - from.row + 1]}${["W", "", "E"][step.col - from.col + 1]}`;
    subject = `move ${move} leads to ${position(step)}, which`;
  }
  const left = timeline.path(k - 1).length - step.depth;
  const words = `${left > 0 ? `after backing out of ${count(left, "cell")}, ` : ""}${subject} ${ruling}.`;
  return `${words[0].toUpperCase()}${words.slice(1)}${isLast ? ` ${verdict}.` : ""}`;
}
