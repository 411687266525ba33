/* global Timeline, IDLE, CALL, FALSE, TRUE, ENTERED, OFF_BOARD, BLOCKED, MOST_LINES, position, stepOf, codeLine */
/* exported SearchTimeline */

/** A search of a maze, ours or a student's. A call is known by the number of its line. */
class SearchTimeline extends Timeline {
  /** @param {Recording} recording */
  constructor(recording) {
    super(recording);
    /** For each call, the call that made it; 0 for a start. */
    this.caller = new Int32Array(this.lines + 1);
    /** For each line, how many cells have been entered, and the greatest depth among them. */
    this.entered = new Int32Array(this.lines + 1);
    this.deepestSoFar = new Int32Array(this.lines + 1);

    /** @type {number[]} */
    const open = [];
    /** @type {(depth: number, action: number, line: number) => void} */
    const returnTo = (depth, action, line) => {
      while (open.length > depth) this.add(action, open.pop() ?? 0, open.length, line);
    };
    for (let k = 1; k <= this.lines; k++) {
      const { depth, ruling } = stepOf(recording, k);
      returnTo(depth, FALSE, k - 1);
      // A student's search may move on from a position that it should have rejected.
      if (depth > open.length) open.push(k - 1);
      this.caller[k] = open[depth - 1] ?? 0;
      this.add(CALL, k, depth, k);
      this.entered[k] = this.entered[k - 1] + Number(ruling === ENTERED);
      this.deepestSoFar[k] = Math.max(this.deepestSoFar[k - 1], ruling === ENTERED ? depth : 0);
      if (ruling === ENTERED) open.push(k);
      if (k === 1 || this.deepestSoFar[k] > this.deepestSoFar[k - 1]) this.deepest = this.last;
    }
    if (recording.code) returnTo(0, recording.solved ? TRUE : FALSE, this.lines);
    if (!recording.flag) this.add(IDLE, 0, -1, this.lines);
  }

  /**
   * The calls on the stack, the innermost first.
   * @param {number} call
   */
  stack(call) {
    const steps = [];
    for (let outer = call; outer > 0; outer = this.caller[outer]) steps.push(stepOf(this.recording, outer));
    return steps;
  }

  /** @param {number} moment */
  stepOut(moment) {
    const isOpen = this.action[moment] === CALL && stepOf(this.recording, this.call[moment]).ruling === ENTERED;
    return moment === 0 ? 1 : this.returnFrom(moment, this.depth[moment] - Number(!isOpen));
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
    const isFault = recording.flag !== null && moment === this.momentOf[recording.flag.step];
    const frames = stack.slice(0, MOST_LINES).map((step, index) => ({
      call: recording.code ? `search(${position(step)})` : position(step),
      doing: index > 0 ? `trying ${compass(step, stack[index - 1])}` : this.doing(action, step),
    }));
    return {
      k,
      counts: `considered ${k} of ${this.lines}, entered ${this.entered[k]}, deepest ${this.deepestSoFar[k]}`,
      sentence: isFault ? recording.verdict : this.sentence(moment, stack),
      isFault,
      codeLine: action === IDLE ? -1 : this.runningLine(moment, stack[0]),
      calls: stack.length,
      frames: frames.reverse(),
      lines: this.trace(k, isFound),
      path: isFound ? this.stack(this.lines) : stack.slice(Number(stack[0]?.ruling !== ENTERED)),
      now: stack[0] ?? null,
      ring: null,
    };
  }

  /**
   * @param {number} action
   * @param {Step} step
   */
  doing(action, step) {
    if (!this.recording.code) return action === FALSE ? "backs out" : "";
    if (action === TRUE) return "returns true";
    return action === CALL && step.ruling === ENTERED ? "enters" : "returns false";
  }

  /**
   * @param {number} moment
   * @param {Step} step
   */
  runningLine(moment, step) {
    const { recording } = this;
    const isRejected = step.ruling !== ENTERED;
    if (step.depth >= recording.handOverDepth + Number(isRejected)) return codeLine(recording, /search_in_a_loop/);
    if (this.action[moment] === FALSE) return codeLine(recording, /^\s*false$/);
    if (this.action[moment] === CALL) return isRejected ? codeLine(recording, /rejects/, 1) : codeLine(recording, /enter/);
    return codeLine(recording, this.call[moment] === this.lines ? /is_goal/ : /self\.search\(/, 1);
  }

  /**
   * @param {number} k
   * @param {boolean} isFound
   */
  trace(k, isFound) {
    const { recording } = this;
    const lines = [];
    for (let line = Math.max(1, k - MOST_LINES + 1); line <= k; line++) {
      const step = stepOf(recording, line);
      const text = recording.lines?.[line - 1] ?? `Considering ${position(step)}`;
      const kind = `${step.ruling === ENTERED ? "" : "rejected"} ${line === k ? "current" : ""}`;
      lines.push({ depth: recording.board?.walls ? step.depth : 0, text, kind });
    }
    if (isFound && recording.code) lines.push({ depth: stepOf(recording, k).depth + 1, text: "Solved", kind: "" });
    return lines;
  }

  /**
   * What just happened, in plain words.
   * @param {number} moment
   * @param {Step[]} stack
   */
  sentence(moment, [step, from]) {
    const { verdict, board, code, lines, handOverDepth } = this.recording;
    if (moment === 0) return "Nothing is considered yet. Press Next or the right arrow for one step, or Play.";
    if (!step) return code ? `The stack is empty. ${verdict}.` : `Verdict: ${verdict}.`;
    const [here, action] = [position(step), this.action[moment]];
    const inLoop = code && step.depth >= handOverDepth ? " This deep, a loop does the work." : "";
    if (action === FALSE) return code ? `Every move from ${here} has failed, so its call returns false.${inLoop}` : `The program backs out of ${here}.`;
    if (action === TRUE) {
      const why = this.call[moment] === this.lines ? "is the goal" : "got true back from its move";
      return `${here} ${why}, so its call returns true.${inLoop}`;
    }
    if (!board?.walls) return `The program prints ${lines?.[this.line[moment] - 1]}.`;

    let ruling = "was entered before";
    if (step.ruling === OFF_BOARD) ruling = "is off the board";
    if (step.ruling === BLOCKED) ruling = `is blocked (${board.blockedName})`;
    if (step.ruling === ENTERED) ruling = "is open, so it joins the path";
    else if (code) ruling += ", so the call returns false";
    const subject = from ? `Move ${compass(from, step)} leads to ${here}, which` : `The start ${here}`;
    return `${subject} ${ruling}.${inLoop}`;
  }
}

/**
 * @param {Cell} from
 * @param {Cell} to
 */
function compass(from, to) {
  return `${["N", "", "S"][Math.sign(to.row - from.row) + 1]}${["W", "", "E"][Math.sign(to.col - from.col) + 1]}`;
}
