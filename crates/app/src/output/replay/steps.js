/* global Timeline, IDLE, CALL, FALSE, TRUE, ENTERED, OFF_BOARD, BLOCKED, position, stepOf */
/* exported StepTimeline, compass */

/** What our search and a student's steps have in common. A call is known by the number of its step. */
class StepTimeline extends Timeline {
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
    // The calls of a program that crashed never returned.
    if (!recording.student?.hasStopped || this.lines === 0) this.add(IDLE, 0, -1, this.lines);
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

  /** @param {number} k */
  counts(k) {
    return `considered ${k} of ${this.lines}, entered ${this.entered[k]}, deepest ${this.deepestSoFar[k]}`;
  }

  /**
   * The start of a sentence on a position that has just been considered.
   * @param {Step} step
   * @param {Step | undefined} from
   */
  arrival(step, from) {
    const { board, student } = this.recording;
    const here = position(step, student);
    const subject = from ? `Move ${compass(from, step)} leads to ${here}, which` : `The start ${here}`;
    if (step.ruling === OFF_BOARD) return `${subject} is off the board`;
    if (step.ruling === BLOCKED) return `${subject} is blocked (${board?.blockedName})`;
    return `${subject} ${step.ruling === ENTERED ? "is open, so it joins the path" : "was entered before"}`;
  }
}

/**
 * @param {Cell} from
 * @param {Cell} to
 */
function compass(from, to) {
  return `${["N", "", "S"][Math.sign(to.row - from.row) + 1]}${["W", "", "E"][Math.sign(to.col - from.col) + 1]}`;
}
