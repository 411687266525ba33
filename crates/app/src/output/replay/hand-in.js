/* global StepTimeline, FALSE, ENTERED, MOST_LINES, cellAt, compass, position */
/* exported HandInTimeline */

/** A student's trace, listed path or spiral. */
class HandInTimeline extends StepTimeline {
  /**
   * @param {Recording} recording
   * @param {HandIn} handIn
   */
  constructor(recording, handIn) {
    super(recording);
    this.handIn = handIn;
    const { flag } = recording;
    if (!flag) return;
    // A fault in a drawing, or in any other line that is no step, comes after all the steps.
    const isAtAStep = flag.step > 0 && (flag.lines.length > 0 ? flag.lines[0] === handIn.stepLines[flag.step - 1] : flag.to !== null);
    this.fault = isAtAStep ? this.momentOf[flag.step] : this.last;
  }

  /**
   * @param {number} moment
   * @returns {Scene}
   */
  scene(moment) {
    const { recording, handIn } = this;
    const [k, call] = [this.line[moment], this.call[moment]];
    const [stack, isFault, isLast] = [this.stack(call), moment === this.fault, moment === this.last];
    const frames = stack.slice(0, MOST_LINES).map((step, index) => ({
      call: position(step, handIn.origin),
      doing: index > 0 ? `trying ${compass(step, stack[index - 1])}` : this.action[moment] === FALSE ? "backs out" : "",
    }));
    // At the end, a drawing speaks for itself. Without one, a path that was found or listed stays.
    const stays = isLast && handIn.marks.length === 0 && (recording.solved || handIn.form !== "trace");
    const steps = stays ? this.stack(this.lines) : stack;
    const legal = this.legal(steps, stays ? this.lines : call);
    const own = call > 0 ? [handIn.stepLines[call - 1]] : [];
    return {
      k,
      counts: this.lines === 0 ? "" : this.counts(k),
      sentence: isFault ? this.verdict() : this.sentence(moment, stack),
      isFault,
      calls: stack.length,
      frames: frames.reverse(),
      lit: isFault && isLast ? [...new Set([...own, ...recording.flag?.lines ?? []])] : own,
      path: steps.slice(steps.length - legal),
      astray: steps.slice(0, steps.length - legal),
      showsMarks: isLast,
      now: stack[0] ?? null,
    };
  }

  /** @param {number} k */
  counts(k) {
    return this.handIn.form === "trace" ? super.counts(k) : `step ${k} of ${this.lines}`;
  }

  /** @param {string} address */
  momentAt(address) {
    return this.lines === 0 ? this.last : super.momentAt(address);
  }

  verdict() {
    return (this.handIn.isUnsure ? "UNSURE. This may well be right, but we could not tell: " : "") + this.recording.verdict;
  }

  /**
   * How many of the outermost `steps` keep the rules.
   * @param {Step[]} steps
   * @param {number} call The innermost of them.
   */
  legal(steps, call) {
    const { flag } = this.recording;
    const seen = new Set();
    for (const step of [...steps].reverse()) {
      if (step.ruling !== ENTERED || seen.has(position(step))) return seen.size;
      seen.add(position(step));
    }
    // A wrong move starts at the step before the flagged one. A missed move does not, or has no line.
    const startsBefore = flag?.from && steps.length > 1 && position(cellAt(flag.from)) === position(steps[1]);
    const isWrongMove = this.fault === this.momentOf[call] && startsBefore && flag.lines.length > 0;
    return steps.length - (isWrongMove ? 1 : 0);
  }

  /**
   * @param {number} moment
   * @param {Step[]} stack
   */
  sentence(moment, [step, from]) {
    const { verdict, board, numbers } = this.recording;
    if (moment === 0) return "Press Next or the right arrow for one step, or Play.";
    if (!step) return `Verdict: ${verdict}.`;
    const here = position(step, this.handIn.origin);
    if (this.action[moment] === FALSE) return `The program backs out of ${here}.`;
    if (board && !board.walls) {
      const index = step.row * board.cols + step.col;
      return `The program prints ${numbers?.[index] ?? index + 1}.`;
    }
    if (this.handIn.form !== "backwardList") return `${this.arrival(step, from)}.`;
    if (!from) return `The list runs backwards, so it begins with the goal, ${here}.`;
    return `The list goes back to ${here}, from which the path moves ${compass(step, from)}.`;
  }
}
