/* exported Timeline, ENTERED, OFF_BOARD, BLOCKED, ENTERED_BEFORE, element */

/**
 * What the Rust search wrote down.
 * @typedef {object} Recording
 * @property {number[]} steps Four numbers for each line of the trace: row, column, depth, ruling.
 * @property {Place} start
 * @property {Place} goal
 * @property {string} letters What stands for the start and for the goal.
 * @property {string} blocked The character of a blocked cell in `result.grid`.
 * @property {string} blockedName
 * @property {boolean} chequered
 * @property {string} verdict
 * @property {{rows: number, cols: number, grid: string[], solved: boolean}} result
 *
 * @typedef {{row: number | null, col: number}} Place With no row, a whole column.
 * @typedef {{row: number, col: number, depth: number, ruling: number}} Step
 */

const [ENTERED, OFF_BOARD, BLOCKED, ENTERED_BEFORE] = [0, 1, 2, 3];

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Answers questions about any step at once, so that no step depends on the one shown before.
 * Step K is the state just after the Kth line of the trace; step 0 is before the first.
 */
class Timeline {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.last = recording.steps.length / 4;
    /** For each step, the step that entered the cell it came from; 0 for a start. */
    this.caller = new Int32Array(this.last + 1);
    /** For each step, how many cells have been entered. */
    this.entered = new Int32Array(this.last + 1);
    /** For each step, the greatest depth of those cells. */
    this.deepest = new Int32Array(this.last + 1);
    /** The steps that entered a cell. @type {number[]} */
    this.entries = [];

    /** @type {number[]} */
    const latestAtDepth = [];
    for (let k = 1; k <= this.last; k++) {
      const { depth, ruling } = this.step(k);
      latestAtDepth[depth] = k;
      this.caller[k] = depth === 0 ? 0 : latestAtDepth[depth - 1];
      if (ruling === ENTERED) this.entries.push(k);
      this.entered[k] = this.entries.length;
      this.deepest[k] = Math.max(this.deepest[k - 1], ruling === ENTERED ? depth : 0);
    }
  }

  /**
   * @param {number} k From 1 to `last`.
   * @returns {Step}
   */
  step(k) {
    const { steps } = this.recording;
    const at = 4 * (k - 1);
    return { row: steps[at], col: steps[at + 1], depth: steps[at + 2], ruling: steps[at + 3] };
  }

  /**
   * The steps whose calls are on the stack, the innermost first.
   * @param {number} k
   */
  stack(k) {
    const calls = [];
    for (let call = k; call > 0; call = this.caller[call]) calls.push(call);
    return calls;
  }

  /**
   * The stack without a rejected position on top: the cells of the path, the latest first.
   * @param {number} k
   */
  path(k) {
    return this.stack(k > 0 && this.step(k).ruling !== ENTERED ? this.caller[k] : k);
  }

  /**
   * The first step after the call for the path's latest cell has returned.
   * @param {number} k
   */
  stepOut(k) {
    const depth = this.path(k).length - 1;
    let next = k + 1;
    while (depth >= 0 && next < this.last && this.step(next).depth > depth) next++;
    return Math.min(next, this.last);
  }
}
