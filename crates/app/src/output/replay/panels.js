/* global element, count */
/* exported setUpPanels, showPanels, make, centre */

/** Deeper than this, the trace drops the indentation that its lines share. */
const MOST_DEPTH = 20;

/** Of a student's output, this many lines round the lit one are on the page. */
const MOST_PRINTED = 10000;

/** A longer line than this is no row of a drawing, and is wrapped. */
const WIDEST = 200;

/** A run of right-to-left words, with what joins them. */
const RIGHT_TO_LEFT = /((?:[\p{Script=Arabic}\p{Script=Hebrew}](?:\p{M}|\u200c|\u200d| )*)*[\p{Script=Arabic}\p{Script=Hebrew}]\p{M}*)/u;

/**
 * A student's text. Each right-to-left run is isolated, or it would turn round the positions after it.
 * @param {string} text
 */
function inOrder(text) {
  return text.split(RIGHT_TO_LEFT).map((piece, index) => (index % 2 ? make("bdi", "", piece) : piece));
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
 * Fills in what never changes, and leaves out what this recording has no use for.
 * @param {Recording} recording
 */
function setUpPanels({ code, board, flag, student, steps, unmarks }) {
  const features = {
    code,
    board,
    flag,
    unmarks,
    "keeps-marks": !unmarks,
    maze: board?.walls,
    matrix: board && !board.walls,
    stack: code || (student?.form === "trace" && steps.length),
    chequered: board?.chequered,
    starts: board?.start?.shape === "column" || board?.start?.shape === "row",
    goals: board?.goal?.shape === "column" || board?.goal?.shape === "row",
    edge: board?.goal?.shape === "edge",
    marks: student?.marks.length,
    steps: steps.length,
    unsure: student?.isUnsure,
    frame: flag?.to,
    fault: flag && !student?.isUnsure && (steps.length || flag.to),
    cause: student?.cause,
    errors: student?.errors.length,
    example: student?.example.length,
    missed: student?.missedPath.length,
    needed: student?.neededMoves.length,
  };
  for (const [name, isThere] of Object.entries(features)) {
    if (!isThere) document.querySelectorAll(`.if-${name}`).forEach((part) => part.remove());
  }
  document.getElementById("blocked-name")?.append(board?.blockedName ?? "");
  document.getElementById("cause")?.append(`Shared cause: ${student?.cause}.`);
  for (const name of /** @type {const} */ (["errors", "example"])) {
    document.getElementById(name)?.append(...(student?.[name] ?? []).map((line) => make("li", "", ...inOrder(line))));
  }
  document.documentElement.classList.toggle("unsure", student?.isUnsure === true);
  document.documentElement.classList.toggle("matrix", board !== null && !board.walls);
  element("trace").classList.toggle("as-printed", student !== null);

  // Where the panels share one place, these buttons choose among them.
  const tabs = [...element("tabs").querySelectorAll("button")];
  for (const tab of tabs) {
    tab.addEventListener("click", () => tabs.forEach((other) => {
      other.setAttribute("aria-pressed", `${other === tab}`);
      element(`${other.value}-panel`).classList.toggle("chosen", other === tab);
    }));
  }
  const hasCrashed = student?.hasStopped && student.errors.length > 0;
  tabs.find((tab) => !hasCrashed || tab.value === "errors")?.click();
}

/**
 * @param {Scene} scene
 * @param {Recording} recording
 */
function showPanels(scene, { student, flag, note }) {
  element("counts").textContent = scene.counts;
  element("sentence").replaceChildren(...inOrder(scene.sentence));
  element("sentence").classList.toggle("fault", scene.isFault === true);
  showStack(scene);
  showErrors();
  const leftOut = student ? showPrinted(student, flag, scene) : scene.leftOut;
  element("trace-note").textContent = [leftOut, note].filter(Boolean).join(" ");
  if (scene.lines) showTrace(scene.lines);
}

/**
 * Scrolls a list so that these lines are in its middle. If they do not fit, the last one is.
 * @param {HTMLElement} list
 * @param {Element[]} lines
 */
function centre(list, lines) {
  const spans = /** @type {HTMLElement[]} */ (lines).map((line) => [line.offsetTop, line.offsetTop + line.offsetHeight]);
  const all = [Math.min(...spans.flat()), Math.max(...spans.flat())];
  const [top, bottom] = all[1] - all[0] <= list.clientHeight ? all : (spans.at(-1) ?? all);
  if (lines.length > 0) list.scrollTop = (top + bottom - list.clientHeight) / 2;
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
  // Every call is given room for its longest doing, so that the letters keep still while the replay plays.
  const longestDoing = document.documentElement.classList.contains("matrix") ? "printing" : "returns false";
  const widths = frames.map(({ call, doing }) => `${calls} ${call} ${doing.padEnd(longestDoing.length)}`.length);
  list.style.setProperty("--widest", `${Math.max(1, ...widths)}`);
  element("stack-note").textContent = hidden ? `${count(hidden, "outer call")} not listed` : "";
  list.scrollTop = list.scrollHeight;
}

/** Python names the innermost call last, so its traceback opens there. Other errors open at their top. */
function showErrors() {
  const list = document.getElementById("errors");
  // A hidden panel cannot be scrolled. Once it has been shown, the scrolling is the reader's.
  if (!list || list.clientHeight === 0 || list.querySelector(".current")) return;
  const crashed = [...list.querySelectorAll("li")].findLast((line) => /^\s*File ".*", line \d+/.test(line.textContent));
  crashed?.classList.add("current");
  if (crashed) list.scrollTop = crashed.offsetTop;
}

/**
 * The indentation is narrowed as far as it takes for every line to fit.
 * @param {NonNullable<Scene["lines"]>} lines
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
  centre(list, [...list.querySelectorAll(".current")]);
}

/**
 * Shows a student's own lines, and says which are not on the page.
 * @param {StudentOutput} student
 * @param {Recording["flag"]} flag
 * @param {Scene} scene
 */
function showPrinted({ lines, firstLine, lineCount, file, isFileCut }, flag, { lit = [], isFault, showsMarks }) {
  const list = element("trace");
  const focus = (lit[0] ?? (showsMarks ? firstLine + lines.length : 1)) - firstLine;
  // The page's lines move on only now and then, since making so many takes a while.
  const half = MOST_PRINTED / 2;
  const skipped = Math.max(0, Math.min((Math.round(focus / half) - 1) * half, lines.length - MOST_PRINTED));
  const first = firstLine + skipped;
  if (list.dataset.first !== `${first}`) {
    list.dataset.first = `${first}`;
    list.style.setProperty("--digits", `${String(lineCount).length}`);
    list.replaceChildren(...lines.slice(skipped, skipped + MOST_PRINTED).map((text, index) => {
      const [before, item, after] = (first + index === flag?.lines[0] && flag.parts) || [text];
      const marked = item ? [make("mark", "", item), ...inOrder(after)] : [];
      const line = make("li", text.trim().length > WIDEST || item ? "long" : "", ...inOrder(before), ...marked);
      line.dataset.number = `${first + index}`;
      return line;
    }));
  }
  list.querySelectorAll(".current").forEach((line) => line.classList.remove("current", "fault"));
  const current = lit.flatMap((number) => list.children[number - first] ?? []);
  current.forEach((line) => line.classList.add("current", isFault ? "fault" : "current"));
  list.scrollTop = showsMarks ? list.scrollHeight : 0;
  const mark = isFault ? list.querySelector("mark") : null;
  centre(list, mark ? [mark] : current);
  // A deep line's words may lie beyond the panel's right edge.
  const text = current[0]?.textContent ?? "";
  const characterWidth = 0.6 * parseFloat(getComputedStyle(list).fontSize);
  list.scrollLeft = mark ? 0 : Math.min(text.search(/\S/) * characterWidth, (text.length + 8) * characterWidth - list.clientWidth);
  const shown = list.children.length;
  const range = `Lines ${first} to ${first + shown - 1} of ${lineCount}.`;
  if (isFileCut) return `${range} The output was cut to fit in a mail. ${file} has these lines and both ends, and gives the line number after each cut.`;
  const rest = file ? ` For the rest, open ${file}.` : "";
  return shown < lineCount ? range + rest : "";
}
