/* global Timeline, IDLE, CALL, FALSE, MOST_LINES, count, stepOf, codeLine */
/* exported SpiralTimeline */

/** How many of the latest numbers are listed. */
const MOST_NUMBERS = 300;

/** Our spiral. Each number is a line, and a call is known by its depth. Returns count as `FALSE`. */
class SpiralTimeline extends Timeline {
  /**
   * @param {Recording} recording
   * @param {BoardData} board
   */
  constructor(recording, board) {
    super(recording);
    this.board = board;
    this.rings = 0;
    for (let k = 1; k <= this.lines; k++) {
      const { depth } = stepOf(recording, k);
      if (depth === this.rings) this.add(CALL, 0, this.rings++, k - 1);
      this.add(CALL, k, depth, k);
    }
    this.deepest = this.last + 1;
    for (let depth = this.rings; depth >= 0; depth--) this.add(FALSE, 0, depth, this.lines);
    this.add(IDLE, 0, -1, this.lines);
  }

  /**
   * The spiral's calls all return at the very end, so this goes on to the next call instead.
   * @param {number} moment
   */
  stepOut(moment) {
    return this.next(moment, (later) => this.depth[later] !== this.depth[moment]) ?? this.last;
  }

  /** @param {number} depth */
  size(depth) {
    return `${Math.max(0, this.board.rows - 2 * depth)}x${Math.max(0, this.board.cols - 2 * depth)}`;
  }

  /** @param {Cell} cell */
  number({ row, col }) {
    return row * this.board.cols + col + 1;
  }

  /**
   * @param {number} moment
   * @returns {Scene}
   */
  scene(moment) {
    const [k, depth] = [this.line[moment], this.depth[moment]];
    const now = this.call[moment] > 0 ? stepOf(this.recording, k) : null;
    const [pattern, doing, sentence] = this.describe(moment, now);
    const frames = [];
    for (let outer = Math.max(0, depth - MOST_LINES + 1); outer <= depth; outer++) {
      frames.push({ call: `spiral(${this.size(outer)})`, doing: outer < depth ? "waiting" : doing });
    }
    /** @type {NonNullable<Scene["lines"]>} */
    const lines = [];
    for (let line = Math.max(1, k - MOST_NUMBERS + 1); line <= k; line++) {
      const step = stepOf(this.recording, line);
      if (lines.at(-1)?.depth === step.depth) lines[lines.length - 1].text += ` ${this.number(step)}`;
      else lines.push({ depth: step.depth, text: `${this.number(step)}`, kind: step.depth === depth ? "current" : "" });
    }
    return {
      k,
      counts: `read ${k} of ${count(this.lines, "number")}`,
      sentence,
      codeLine: pattern ? codeLine(this.recording, pattern) : undefined,
      callLine: depth > 0 && !now ? codeLine(this.recording, /inside/) : undefined,
      calls: depth + 1,
      frames,
      lines,
      leftOut: k > MOST_NUMBERS ? `${count(k - MOST_NUMBERS, "earlier number")} not listed` : "",
      path: Array.from({ length: k }, (_, index) => stepOf(this.recording, k - index)),
      now,
      ring: depth >= 0 && depth < this.rings ? depth : undefined,
    };
  }

  /**
   * The running line, what the innermost call is doing, and a sentence.
   * @param {number} moment
   * @param {Step | null} now
   * @returns {[RegExp | null, string, string]}
   */
  describe(moment, now) {
    const [action, depth] = [this.action[moment], this.depth[moment]];
    const rectangle = `${this.size(depth)} rectangle`;
    if (moment === 0) return [null, "", "Nothing is read yet. Press Next or the right arrow for one step, or Play."];
    if (action === IDLE) return [null, "", `The stack is empty. ${this.recording.verdict}.`];
    if (now) return [/border/, "reading", `The border of the ${rectangle} goes on with ${this.number(now)}.`];
    if (action === CALL) return [/is_empty/, "begins", `A call begins on the ${rectangle}, which is not empty.`];
    const returns = `its call returns${depth > 0 ? ` to spiral(${this.size(depth - 1)}), which has nothing left to do` : ""}`;
    if (depth === this.rings) return [/return/, "returns", `The ${rectangle} is empty. That is the base case, so ${returns}.`];
    return [/^}/, "returns", `All of the ${rectangle} has been read, so ${returns}.`];
  }
}
