/* global StepTimeline, IDLE, CALL, FALSE, TRUE, ENTERED, OFF_BOARD, BLOCKED, MOST_LINES, compass, count, position, stepOf */
/* exported SearchTimeline */

/** Our own search of a maze. */
class SearchTimeline extends StepTimeline {
  /**
   * @param {Recording} recording
   * @param {BoardData} board
   */
  constructor(recording, board) {
    super(recording);
    this.board = board;
    /** With `caller` and `describe`, these two are the `Calls` of the call tree. */
    this.lastBelow = new Int32Array(this.lines + 1).fill(this.lines);
    this.returnsAt = new Int32Array(this.lines + 1);
    // A call's last moment is its return.
    for (let moment = 1; moment < this.last; moment++) {
      this.returnsAt[this.call[moment]] = moment;
      this.lastBelow[this.call[moment]] = this.line[moment];
    }
    /** For each call, whether it enters a cell that an earlier call has entered. */
    this.isRepeat = new Uint8Array(this.lines + 1);
    if (recording.unmarks) this.findRepeats();
  }

  findRepeats() {
    const wasEntered = new Uint8Array(this.board.rows * this.board.cols);
    for (let call = 1; call <= this.lines; call++) {
      const { row, col, ruling } = stepOf(this.recording, call);
      if (ruling !== ENTERED) continue;
      this.isRepeat[call] = wasEntered[row * this.board.cols + col];
      wasEntered[row * this.board.cols + col] = 1;
    }
  }

  /**
   * @param {number} call
   * @returns {CallFacts}
   */
  describe(call) {
    const { row, col, ruling } = stepOf(this.recording, call);
    return {
      name: `${row},${col}`,
      value: `${this.action[this.returnsAt[call]] === TRUE}`,
      madeAt: this.momentOf[call],
      rejection: [undefined, "off the board", this.board.blockedName, "already visited"][ruling],
      isRepeat: this.isRepeat[call] === 1,
    };
  }

  /**
   * @param {number} moment
   * @returns {Scene}
   */
  scene(moment) {
    const { recording } = this;
    const [action, k] = [this.action[moment], this.line[moment]];
    const stack = this.stack(this.call[moment]);
    const isFound = action === TRUE || (action === IDLE && moment > 0 && recording.solved);
    return {
      k,
      counts: this.counts(k),
      sentence: this.sentence(moment, stack),
      running: action === IDLE ? [] : this.runningLines(moment, stack[0]),
      calling: action === IDLE ? undefined : stack.length > 1 ? "call" : "start",
      isInLoop: action !== IDLE && this.isInLoop(stack[0]),
      progress: { made: k, innermost: this.call[moment] },
      ...this.frames(action, stack),
      ...this.output(moment, isFound),
      path: isFound ? this.stack(this.lines) : stack.slice(Number(stack[0]?.ruling !== ENTERED)),
      now: stack[0] ?? null,
    };
  }

  /**
   * Whether the loop deals with this position, and not `search`.
   * @param {Step} step
   */
  isInLoop({ depth, ruling }) {
    return depth >= this.recording.handOverDepth + Number(ruling !== ENTERED);
  }

  /**
   * However deep the loop goes, it is one call.
   * @param {number} action
   * @param {Step[]} stack
   */
  frames(action, stack) {
    const calls = stack.slice(-1 - this.recording.handOverDepth);
    const frames = calls.slice(0, MOST_LINES).map((step, index) => ({
      call: `search(${position(step)})`,
      doing: index > 0 ? `trying ${compass(step, calls[index - 1])}` : this.doing(action, step),
    }));
    if (stack.length === 0 || !this.isInLoop(stack[0])) return { frames: frames.reverse(), calls: calls.length };
    frames[0].doing = "waiting";
    const loop = { call: `search_in_a_loop(${position(calls[0])})`, doing: `at ${position(stack[0])}` };
    return { frames: [...frames.reverse(), loop], calls: calls.length + 1 };
  }

  /**
   * @param {number} action
   * @param {Step} step
   */
  doing(action, step) {
    if (action === TRUE) return "returns true";
    return action === CALL && step.ruling === ENTERED ? "enters" : "returns false";
  }

  /**
   * @param {number} moment
   * @param {Step} step
   */
  runningLines(moment, { ruling }) {
    if (this.action[moment] === FALSE) return [this.recording.unmarks ? "clearMark" : "keepMark", "fail"];
    if (this.action[moment] === TRUE) return [this.call[moment] === this.lines ? "goal" : "found"];
    if (ruling === ENTERED) return ["mark"];
    if (ruling === OFF_BOARD) return ["offBoard"];
    return [ruling === BLOCKED ? "blocked" : "visited"];
  }

  /**
   * The latest lines, and the line of the innermost call however long ago that was.
   * @param {number} moment
   * @param {boolean} isFound
   */
  output(moment, isFound) {
    const { recording } = this;
    const [k, call] = [this.line[moment], this.call[moment]];
    /** @param {number} number */
    const lineOf = (number) => {
      const step = stepOf(recording, number);
      const kind = `${step.ruling === ENTERED ? "" : "rejected"} ${number === call ? "current" : ""}`;
      return { depth: step.depth, text: `Considering ${position(step)}`, kind };
    };
    const first = Math.max(1, k - MOST_LINES + 1);
    const isFarBack = call > 0 && call < first;
    const lines = isFarBack ? [lineOf(call)] : [];
    if (isFarBack && call < first - 1) lines.push({ ...lines[0], text: "\u22ee", kind: "rejected" });
    for (let number = first; number <= k; number++) lines.push(lineOf(number));
    if (isFound) lines.push({ depth: stepOf(recording, k).depth + 1, text: "Solved", kind: "" });
    for (const text of moment === this.last ? recording.ending.split("\n").slice(0, -1) : []) {
      lines.push({ depth: 0, text, kind: /^(No path|Path of|<)/.test(text) ? "" : "row" });
    }
    const leftOut = first - 1 - Number(isFarBack);
    return { lines, leftOut: leftOut ? `${count(leftOut, "earlier line")} of the trace not listed` : "" };
  }

  /**
   * What just happened, in plain words.
   * @param {number} moment
   * @param {Step[]} stack
   */
  sentence(moment, [step, from]) {
    if (moment === 0) return "Nothing is considered yet. Press Next or the right arrow for one step, or Play.";
    if (!step) return `The stack is empty. ${this.recording.verdict}.${this.wastedWork()}`;
    const action = this.action[moment];
    const inLoop = this.isInLoop(step) ? " This deep, one loop does the work." : "";
    if (action === CALL && step.ruling === ENTERED) {
      if (!this.isRepeat[this.call[moment]]) return `${this.arrival(step, from)} and is marked as visited.${inLoop}`;
      return `${this.arrival(step, from)}. It has failed before, but its mark was cleared, so it is searched again.${inLoop}`;
    }

    const why = this.whyItReturns(moment, step, from);
    if (step.depth > this.recording.handOverDepth) return `${why}${inLoop}`;
    const returns = `${why} Its call returns ${action === TRUE}`;
    const goesOn = this.action[moment + 1] === CALL;
    if (!from) return `${returns}.${goesOn ? " The search goes on to the next start." : ""}`;
    const next = goesOn ? "tries its next move" : "has no move left";
    return `${returns} to search(${position(from)}), which ${action === TRUE ? "need try no more" : next}.`;
  }

  /**
   * @param {number} moment
   * @param {Step} step
   * @param {Step | undefined} from
   */
  whyItReturns(moment, step, from) {
    const here = position(step);
    if (this.action[moment] === CALL) return `${this.arrival(step, from)}. That is a base case.`;
    if (this.action[moment] === TRUE) {
      return this.call[moment] === this.lines ? `${here} is the goal. That is a base case.` : `${here} got true back from its move.`;
    }
    const mark = this.recording.unmarks ? "Its mark is cleared, so it may be searched again" : "Its mark stays, so it is never searched again";
    return `Every move from ${here} has failed. ${mark}.`;
  }

  /** What it has cost to clear the marks, if anything. */
  wastedWork() {
    const repeats = this.isRepeat.reduce((sum, isRepeat) => sum + isRepeat, 0);
    return repeats ? ` In ${count(repeats, "call")}, a cell that had already failed was searched again.` : "";
  }
}
