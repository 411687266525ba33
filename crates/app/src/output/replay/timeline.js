/* exported Timeline, IDLE, CALL, FALSE, TRUE */

/** What happens at a moment. A call that is rejected returns within its own moment. */
const [IDLE, CALL, FALSE, TRUE] = [0, 1, 2, 3];

/**
 * The moments of a replay: one for each line of the trace, and one for each return between them.
 * Any moment can be shown at once, so that none depends on the one shown before.
 */
class Timeline {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.lines = recording.steps.length / 4;
    const most = 3 * this.lines + 4;
    /** For each moment: what happens, to which call, at what depth, and after how many lines. */
    this.action = new Uint8Array(most);
    this.call = new Int32Array(most);
    this.depth = new Int32Array(most).fill(-1);
    this.line = new Int32Array(most);
    /** For each line, the moment just after it. */
    this.momentOf = new Int32Array(this.lines + 1);
    this.last = 0;
    this.deepest = 0;
    /** The moment of a student's first fault. @type {number | undefined} */
    this.fault = undefined;
  }

  /**
   * Adds the next moment.
   * @param {number} action
   * @param {number} call
   * @param {number} depth
   * @param {number} line
   */
  add(action, call, depth, line) {
    const moment = ++this.last;
    this.action[moment] = action;
    this.call[moment] = call;
    this.depth[moment] = depth;
    this.line[moment] = line;
    if (line > this.line[moment - 1]) this.momentOf[line] = moment;
  }

  /**
   * The first moment after `moment` that passes `test`, if there is one.
   * @param {number} moment
   * @param {(moment: number) => boolean} test
   */
  next(moment, test) {
    for (let later = moment + 1; later <= this.last; later++) if (test(later)) return later;
    return undefined;
  }

  /**
   * Where the next run of returns begins.
   * @param {number} moment
   */
  nextBacktrack(moment) {
    return this.next(moment, (later) => this.action[later] === FALSE && this.action[later - 1] !== FALSE);
  }

  /**
   * Where the innermost call at `depth` or above returns.
   * @param {number} moment
   * @param {number} depth
   */
  returnFrom(moment, depth) {
    return this.next(moment, (later) => this.action[later] >= FALSE && this.depth[later] <= depth) ?? this.last;
  }

  /**
   * `#step=K` is the moment just after the Kth line, and `#step=K+N` is N moments later.
   * @param {number} moment
   */
  address(moment) {
    const extra = moment - this.momentOf[this.line[moment]];
    return `#step=${this.line[moment]}${extra ? `+${extra}` : ""}`;
  }

  /** @param {string} address */
  momentAt(address) {
    const [, line, extra] = /^#step=(\d+)(?:(?:\+|%2B)(\d+))?/i.exec(address) ?? [];
    if (line === undefined) return this.fault ?? 0;
    return this.momentOf[Math.min(Number(line), this.lines)] + Number(extra ?? 0);
  }
}
