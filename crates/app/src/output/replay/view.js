/* exported View */

/** The side of a cell when zoomed in, in CSS pixels. */
const ZOOMED = 30;

/** Which cells are in view, and where they lie on the canvas. */
class View {
  /** @param {BoardData} board */
  constructor(board) {
    this.board = board;
    this.zoomed = false;
    /** The side of a cell, the size of the numbers, and the room for a position just off the board. */
    this.cell = this.font = this.rim = 1;
    /** The cells in view. */
    this.top = this.left = this.rows = this.cols = 0;
    /** Where the first of them begins. */
    this.x0 = this.y0 = 0;
  }

  /**
   * Fits the board, its rim and its numbers to a canvas.
   * @param {number} width
   * @param {number} height
   */
  fit(width, height) {
    const { rows, cols } = this.board;
    const side = Math.min(width, height);
    const twoCells = (2 * side) / Math.max(rows, cols);
    [this.font, this.rim] = [Math.max(12, Math.min(side / 32, 22)), Math.max(18, Math.min(side / 20, twoCells))];
    const [before, above] = [this.rim + this.font * 0.65 * String(rows).length + 4, this.rim + this.font + 4];
    const [across, down] = [Math.max(1, width - before - this.rim - 2), Math.max(1, height - above - this.rim - 2)];
    const whole = Math.min(across / cols, down / rows, 140);
    this.cell = this.zoomed || whole < 0.3 ? Math.max(whole, ZOOMED) : whole;
    this.rows = Math.max(1, Math.min(rows, Math.floor(down / this.cell + 1e-6)));
    this.cols = Math.max(1, Math.min(cols, Math.floor(across / this.cell + 1e-6)));
    this.x0 = before + (across - this.cols * this.cell) / 2;
    this.y0 = above + (down - this.rows * this.cell) / 2;
    this.moveTo(this.top, this.left);
  }

  /**
   * @param {number} top
   * @param {number} left
   */
  moveTo(top, left) {
    this.top = Math.max(0, Math.min(Math.round(top), this.board.rows - this.rows));
    this.left = Math.max(0, Math.min(Math.round(left), this.board.cols - this.cols));
  }

  /**
   * The view moves only when `cell` nears its edge, so that the board seldom jumps.
   * @param {Cell} cell
   */
  follow({ row, col }) {
    /** @type {(first: number, shown: number, at: number) => number} */
    const around = (first, shown, at) => (at > first && at < first + shown - 1 ? first : at - Math.floor(shown / 2));
    this.moveTo(around(this.top, this.rows, row), around(this.left, this.cols, col));
  }

  isWhole() {
    return this.rows === this.board.rows && this.cols === this.board.cols;
  }

  /** @param {Cell} cell */
  has({ row, col }) {
    return row >= this.top && row < this.top + this.rows && col >= this.left && col < this.left + this.cols;
  }

  /**
   * The centre of a cell. One that is out of view is put on the rim.
   * @param {Cell} cell
   * @returns {Pair}
   */
  centre({ row, col }) {
    /** @type {(start: number, index: number, shown: number) => number} */
    const along = (start, index, shown) => {
      if (index < 0) return start - this.rim / 2;
      return start + (index < shown ? (index + 0.5) * this.cell : shown * this.cell + this.rim / 2);
    };
    return [along(this.x0, col - this.left, this.cols), along(this.y0, row - this.top, this.rows)];
  }

  /** @returns {[number, number, number, number]} */
  bounds() {
    return [this.x0, this.y0, this.cols * this.cell, this.rows * this.cell];
  }
}
