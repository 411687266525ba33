/* global Timeline, IDLE, CALL, FALSE, MOST_LINES, count, stepOf */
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

    /** With `describe`, these three are the `Calls` of the call tree, in which the call at depth 0 is number 1. */
    this.caller = Int32Array.from({ length: this.rings + 2 }, (_, call) => call - 1);
    this.lastBelow = this.caller.map(() => this.rings + 1);
    this.returnsAt = this.caller.map((_, call) => this.last - call);
  }

  /**
   * @param {number} call
   * @returns {CallFacts}
   */
  describe(call) {
    const depth = call - 1;
    return { name: this.size(depth), value: "done", madeAt: this.depth.indexOf(depth) };
  }

  /**
   * The side of its ring on which a number lies. A corner goes with the earlier side.
   * @param {Step} step
   */
  sideOf({ row, col, depth }) {
    if (row === depth) return "top";
    if (col === this.board.cols - 1 - depth) return "right";
    return row === this.board.rows - 1 - depth ? "bottom" : "left";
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

  /**
   * With the arguments of the pseudocode: top, left, bottom and right.
   * @param {number} depth
   */
  callAt(depth) {
    return `spiral(${depth},${depth},${this.board.rows - 1 - depth},${this.board.cols - 1 - depth})`;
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
    const [running, doing, sentence] = this.explain(moment, now);
    const frames = [];
    for (let outer = Math.max(0, depth - MOST_LINES + 1); outer <= depth; outer++) {
      frames.push({ call: this.callAt(outer), doing: outer < depth ? "waiting" : doing });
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
      counts: `printed ${k} of ${count(this.lines, "number")}`,
      sentence,
      running,
      calling: depth > 0 && !now ? "call" : undefined,
      progress: { made: moment >= this.deepest ? this.rings + 1 : depth + 1, innermost: depth + 1 },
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
   * The roles of the running lines, what the innermost call is doing, and a sentence.
   * @param {number} moment
   * @param {Step | null} now
   * @returns {[string[], string, string]}
   */
  explain(moment, now) {
    const [action, depth] = [this.action[moment], this.depth[moment]];
    const rectangle = `${this.size(depth)} rectangle`;
    if (moment === 0) return [[], "", "Nothing is printed yet. Press Next or the right arrow for one step, or Play."];
    if (action === IDLE) return [[], "", `The stack is empty. ${this.recording.verdict}.`];
    if (now) return [[this.sideOf(now), "side"], "printing", `The call prints ${this.number(now)}, on the ${this.sideOf(now)} side of the ${rectangle}.`];
    if (action === CALL) return [["begin"], "begins", `A call begins on the ${rectangle}, which is not empty.`];
    const returns = `its call returns${depth > 0 ? ` to ${this.callAt(depth - 1)}, which has nothing left to do` : ""}`;
    if (depth === this.rings) return [["empty"], "returns", `The ${rectangle} is empty. That is the base case, so ${returns}.`];
    return [["end"], "returns", `All of the ${rectangle} has been printed, so ${returns}.`];
  }
}
