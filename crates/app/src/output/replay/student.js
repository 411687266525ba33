/* global StepTimeline, FALSE, ENTERED, MOST_LINES, cellAt, compass, position */
/* exported StudentTimeline */

/** A student's trace, listed path or spiral. */
class StudentTimeline extends StepTimeline {
  /**
   * @param {Recording} recording
   * @param {StudentOutput} student
   */
  constructor(recording, student) {
    super(recording);
    this.student = student;
    const { flag } = recording;
    if (!flag) return;
    // A fault in a drawing, or in any other line that is no step, comes after all the steps.
    const isAtAStep = flag.step > 0 && (flag.lines.length > 0 ? flag.lines[0] === student.stepLines[flag.step - 1] : flag.to !== null);
    this.fault = isAtAStep ? this.momentOf[flag.step] : this.last;
  }

  /**
   * @param {number} moment
   * @returns {Scene}
   */
  scene(moment) {
    const { recording, student } = this;
    const [k, call] = [this.line[moment], this.call[moment]];
    const [stack, isLast] = [this.stack(call), moment === this.last];
    const isFault = moment === this.fault || (isLast && recording.flag !== null);
    const frames = stack.slice(0, MOST_LINES).map((step, index) => ({
      call: position(step, student),
      doing: index > 0 ? `trying ${compass(step, stack[index - 1])}` : this.action[moment] === FALSE ? "backs out" : "",
    }));
    const own = call > 0 ? [student.stepLines[call - 1]] : [];
    return {
      k,
      counts: this.lines === 0 ? "" : this.counts(k),
      sentence: isFault ? this.verdict() : this.sentence(moment, stack),
      isFault,
      calls: stack.length,
      frames: frames.reverse(),
      lit: isFault && isLast ? [...new Set([...own, ...recording.flag?.lines ?? []])] : own,
      ...this.pathOf(isLast && call === 0 ? this.lastCall() : call),
      showsMarks: isLast,
      now: stack[0] ?? null,
    };
  }

  /** @param {number} k */
  counts(k) {
    return this.student.form === "trace" ? super.counts(k) : `step ${k} of ${this.lines}`;
  }

  /** @param {string} address */
  momentAt(address) {
    return this.lines === 0 ? this.last : super.momentAt(address);
  }

  verdict() {
    return (this.student.isUnsure ? "UNSURE. This may well be right, but we could not tell: " : "") + this.recording.verdict;
  }

  /**
   * The call whose stack is on the board at the end. A drawing speaks for itself. Without one, a
   * path that was found or listed stays, and so does the way to a fault.
   */
  lastCall() {
    const { recording, student } = this;
    if (student.marks.length > 0) return 0;
    if (recording.solved || student.form !== "trace") return this.lines;
    return this.call[this.fault ?? 0];
  }

  /**
   * Parts the stack of a call into the path, and the steps that go on from it against the rules.
   * @param {number} call
   */
  pathOf(call) {
    const { flag } = this.recording;
    const steps = this.stack(call);
    const isFlagged = call > 0 && this.fault === this.momentOf[call];
    /** @type {(at: Pair | null | undefined, step: Step | undefined) => boolean} */
    const flags = (at, step) => Boolean(isFlagged && at && step && position(cellAt(at)) === position(step));
    // A search may try any position, if it then turns back.
    const isAProbe = this.student.form === "trace" && steps[0]?.ruling !== ENTERED && !flags(flag?.to, steps[0]);
    if (isAProbe) steps.shift();

    const seen = new Set();
    for (const step of [...steps].reverse()) {
      if (step.ruling !== ENTERED || seen.has(position(step))) break;
      seen.add(position(step));
    }
    // A wrong move starts at the step before the flagged one. A missed move does not, or has no line.
    const isWrongMove = !isAProbe && flags(flag?.from, steps[1]) && flag?.lines.length !== 0;
    const wrong = Math.max(steps.length - seen.size, Number(isWrongMove));
    return { path: steps.slice(wrong), astray: steps.slice(0, wrong) };
  }

  /**
   * @param {number} moment
   * @param {Step[]} stack
   */
  sentence(moment, [step, from]) {
    const { verdict, board, numbers } = this.recording;
    if (moment === 0) return "Press Next or the right arrow for one step, or Play.";
    if (!step) return `Verdict: ${verdict}.`;
    const here = position(step, this.student);
    if (this.action[moment] === FALSE) return `The program backs out of ${here}.`;
    if (board && !board.walls) {
      const index = step.row * board.cols + step.col;
      return `The program prints ${numbers?.[index] ?? index + 1}.`;
    }
    if (this.student.form !== "backwardList") return `${this.arrival(step, from)}.`;
    if (!from) return `The list runs backwards, so it begins with the goal, ${here}.`;
    return `The list goes back to ${here}, from which the path moves ${compass(step, from)}.`;
  }
}
