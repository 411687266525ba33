/* global StepTimeline, IDLE, CALL, FALSE, TRUE, ENTERED, MOST_LINES, compass, count, position, stepOf, codeLine */
/* exported SearchTimeline */

/** Our own search of a maze. */
class SearchTimeline extends StepTimeline {
  /**
   * @param {number} moment
   * @returns {Scene}
   */
  scene(moment) {
    const { recording } = this;
    const [action, k] = [this.action[moment], this.line[moment]];
    const stack = this.stack(this.call[moment]);
    const isFound = action === TRUE || (action === IDLE && moment > 0 && recording.solved);
    const isCalled = stack.length > 1 && stack[0].depth <= recording.handOverDepth;
    return {
      k,
      counts: this.counts(k),
      sentence: this.sentence(moment, stack),
      codeLine: action === IDLE ? undefined : this.runningLine(moment, stack[0]),
      callLine: isCalled ? codeLine(recording, /self\.search\(/) : undefined,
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
  runningLine(moment, step) {
    const { recording } = this;
    if (this.isInLoop(step)) return codeLine(recording, /search_in_a_loop/);
    if (this.action[moment] === FALSE) return codeLine(recording, /^\s*false$/);
    if (this.action[moment] === CALL) return step.ruling === ENTERED ? codeLine(recording, /enter/) : codeLine(recording, /rejects/, 1);
    return codeLine(recording, this.call[moment] === this.lines ? /is_goal/ : /self\.search\(/, 1);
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
    if (!step) return `The stack is empty. ${this.recording.verdict}.`;
    const [here, action] = [position(step), this.action[moment]];
    const inLoop = this.isInLoop(step) ? " This deep, one loop does the work." : "";
    if (action === CALL && step.ruling === ENTERED) return `${this.arrival(step, from)}.${inLoop}`;

    let why = action === FALSE ? `Every move from ${here} has failed` : this.arrival(step, from);
    if (action === TRUE) why = `${here} ${this.call[moment] === this.lines ? "is the goal" : "got true back from its move"}`;
    if (step.depth > this.recording.handOverDepth) return `${why}.${inLoop}`;
    const returns = `${why}, so its call returns ${action === TRUE}`;
    const goesOn = this.action[moment + 1] === CALL;
    if (!from) return `${returns}.${goesOn ? " The search goes on to the next start." : ""}`;
    const next = goesOn ? "tries its next move" : "has no move left";
    return `${returns} to search(${position(from)}), which ${action === TRUE ? "need try no more" : next}.`;
  }
}
