/* exported ENTERED, OFF_BOARD, BLOCKED, MOST_LINES, element, count, position, stepOf, cellAt */

/**
 * What the program wrote down. See `recording.rs`.
 * @typedef {object} Recording
 * @property {BoardData | null} board None if a student's output shows no board.
 * @property {number[]} steps Four numbers for each line of the trace: row, column, depth, ruling.
 * @property {boolean} solved
 * @property {string} verdict
 * @property {string | null} code The recursive function, where the steps are its own.
 * @property {number} handOverDepth
 * @property {boolean} unmarks Whether our search clears a cell's mark on leaving it.
 * @property {string[]} moves The names of its moves, in order.
 * @property {number[] | null} numbers A spiral's, row by row, if they do not just count from 1.
 * @property {string} ending What our program prints after its trace.
 * @property {StudentOutput | null} student
 * @property {{step: number, from: Pair | null, to: Pair | null, lines: number[], parts: string[] | null} | null} flag A student's first fault.
 * @property {string | null} note
 *
 * @typedef {object} StudentOutput
 * @property {string[]} lines
 * @property {number} firstLine
 * @property {number} lineCount
 * @property {number[]} stepLines
 * @property {"trace" | "list" | "backwardList"} form
 * @property {number} origin
 * @property {boolean} isSwapped
 * @property {Pair[]} marks
 * @property {Pair[]} strays
 * @property {string | null} file
 * @property {boolean} isFileCut
 * @property {boolean} isUnsure
 * @property {boolean} hasStopped
 * @property {string[]} errors
 * @property {string | null} cause
 * @property {Pair[]} missedPath
 * @property {Pair[]} neededMoves
 * @property {string[]} example
 *
 * @typedef {object} BoardData
 * @property {number} rows
 * @property {number} cols
 * @property {string[] | null} walls `#` is blocked. A spiral has no walls, and numbers instead.
 * @property {string} blockedName
 * @property {boolean} chequered
 * @property {DrawnEnd | null} start
 * @property {DrawnEnd | null} goal
 *
 * @typedef {[number, number]} Pair
 * @typedef {{shape: "cell", at: Pair, letter: string} | {shape: "column", col: number}
 *   | {shape: "row", row: number} | {shape: "edge"}} DrawnEnd
 * @typedef {{row: number, col: number}} Cell
 * @typedef {Cell & {depth: number, ruling: number}} Step
 */

/**
 * All that the page shows at one moment.
 * @typedef {object} Scene
 * @property {number} k How many lines of the trace have been printed.
 * @property {string} counts
 * @property {string} sentence
 * @property {boolean} [isFault]
 * @property {string[]} [running] The roles of the running lines of code. See `listing.js`.
 * @property {string} [calling] The role of the line that has made the running call.
 * @property {boolean} [isInLoop] Whether the search is so deep that a loop does the work.
 * @property {{made: number, innermost: number}} [progress] For the call tree: how many calls have been made, and which is running.
 * @property {number} calls How many calls are on the stack.
 * @property {{call: string, doing: string}[]} frames The innermost of them, from the outside in.
 * @property {{depth: number, text: string, kind: string}[]} [lines] The latest lines of our output.
 * @property {string} [leftOut] What those leave out.
 * @property {number[]} [lit] The numbers of a student's lines that this moment is about.
 * @property {Cell[]} path The latest cell first.
 * @property {Cell[]} [astray] Where a student's steps go on from the path's latest cell, against the rules.
 * @property {boolean} [showsMarks] Whether a student's drawing is on the board.
 * @property {Step | null} now The position that the innermost call is about.
 * @property {number} [ring] For a spiral, how many rings lie outside that call's rectangle.
 */

const [ENTERED, OFF_BOARD, BLOCKED] = [0, 1, 2];

/** Stacks and traces can be far too long for a page, so each shows this many of its latest lines. */
const MOST_LINES = 60;

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {number} number
 * @param {string} noun
 */
function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * @param {Cell} cell
 * @param {StudentOutput | null} student A student's position is numbered as the student does it.
 */
function position({ row, col }, student = null) {
  const [first, second] = student?.isSwapped ? [col, row] : [row, col];
  const origin = student?.origin ?? 0;
  return `<${first + origin},${second + origin}>`;
}

/** @param {Pair} pair */
function cellAt([row, col]) {
  return { row, col };
}

/**
 * @param {Recording} recording
 * @param {number} k Counted from 1.
 * @returns {Step}
 */
function stepOf({ steps }, k) {
  const at = 4 * (k - 1);
  return { row: steps[at], col: steps[at + 1], depth: steps[at + 2], ruling: steps[at + 3] };
}
