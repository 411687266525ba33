/* global ENTERED, element */
/* exported Board */

/** The side of a cell when zoomed in, and the least that shows any detail, in CSS pixels. */
const [ZOOMED, DETAILED] = [30, 9];

/** Draws the board at a step. The view follows the search where the board does not fit. */
class Board {
  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.recording = timeline.recording;
    this.canvas = /** @type {HTMLCanvasElement} */ (element("board"));
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.zoomed = false;
    /** The side of a cell in CSS pixels, the cells in view, and where they start on the canvas. */
    this.view = { cell: 1, top: 0, left: 0, rows: 1, cols: 1, x: 0, y: 0 };
    /** @type {Record<string, string>} */
    this.colours = {};
    this.readColours();
  }

  /** Takes the colours from the style sheet, as the present theme resolves them. */
  readColours() {
    const names = "ink faint panel light-square dark-square blocked dark-blocked abandoned cross path current";
    for (const name of names.split(" ")) {
      this.canvas.style.color = `var(--${name})`;
      this.colours[name] = getComputedStyle(this.canvas).color;
    }
  }

  /** @param {number} k */
  draw(k) {
    const { timeline, recording, pen, canvas } = this;
    const { start } = recording;
    const now = k > 0 ? timeline.step(k) : null;
    const ratio = devicePixelRatio;
    canvas.width = Math.round(canvas.clientWidth * ratio);
    canvas.height = Math.round(canvas.clientHeight * ratio);
    this.aim(now ?? { row: start.row ?? 0, col: start.col });
    pen.scale(ratio, ratio);
    pen.textAlign = "center";
    pen.textBaseline = "middle";

    // At the end of a failed search, all that could be reached is abandoned.
    const failed = k === timeline.last && !recording.result.solved;
    const path = failed ? [] : timeline.path(k).map((call) => timeline.step(call));
    this.drawCells(k, path);
    this.drawNumbers();
    this.drawPath(path);
    if (now && !failed) this.drawCurrent(now, path[0]);
    this.drawEnd(recording.goal, 1);
    this.drawEnd(start, 0);
  }

  /** @param {{row: number, col: number}} focus */
  aim(focus) {
    const { rows, cols } = this.recording.result;
    const { clientWidth, clientHeight } = this.canvas;
    // The margin holds the numbers, and positions just off the board.
    const margin = Math.max(8 * String(rows - 1).length + 14, Math.min(clientWidth, clientHeight) / 14);
    const [width, height] = [clientWidth - 2 * margin, clientHeight - 2 * margin];
    const fit = Math.min(width / cols, height / rows, 140);
    const cell = this.zoomed || fit < 0.3 ? Math.max(fit, ZOOMED) : fit;

    /** @type {(size: number, room: number, first: number, at: number) => [number, number]} */
    const span = (size, room, first, at) => {
      const shown = Math.max(1, Math.min(size, Math.floor(room / cell + 1e-6)));
      // The view moves only when the search nears its edge, so that the board seldom jumps.
      const wanted = at > first && at < first + shown - 1 ? first : at - Math.floor(shown / 2);
      return [Math.max(0, Math.min(wanted, size - shown)), shown];
    };
    const [top, shownRows] = span(rows, height, this.view.top, focus.row);
    const [left, shownCols] = span(cols, width, this.view.left, focus.col);
    const [x, y] = [(clientWidth - shownCols * cell) / 2, (clientHeight - shownRows * cell) / 2];
    this.view = { cell, top, left, rows: shownRows, cols: shownCols, x, y };
  }

  /** @param {number} col */
  x(col) {
    return this.view.x + (col - this.view.left + 0.5) * this.view.cell;
  }

  /** @param {number} row */
  y(row) {
    return this.view.y + (row - this.view.top + 0.5) * this.view.cell;
  }

  /** @param {{row: number, col: number}} at */
  inView({ row, col }) {
    const { top, left, rows, cols } = this.view;
    return row >= top && row < top + rows && col >= left && col < left + cols;
  }

  /**
   * Paints one pixel a cell and scales that up, which is quick at any size.
   * @param {number} k
   * @param {Step[]} path
   */
  drawCells(k, path) {
    const { timeline, recording, pen, colours } = this;
    const { cell, top, left, rows, cols, x, y } = this.view;
    const [light, dark, blocked, darkBlocked, abandoned, onPath] =
      ["light-square", "dark-square", "blocked", "dark-blocked", "abandoned", "path"].map((name) => pixel(colours[name]));
    const image = new ImageData(cols, rows);
    const pixels = new Uint32Array(image.data.buffer);
    const chequered = recording.chequered && cell >= 4;
    /** @type {(row: number, col: number) => number} */
    const ground = (row, col) => {
      const isDark = chequered && (row + col) % 2 === 1;
      if (recording.result.grid[row][col] === recording.blocked) return isDark ? darkBlocked : blocked;
      return isDark ? dark : light;
    };
    /** @type {(at: Step, colour: number) => void} */
    const paint = (at, colour) => {
      if (this.inView(at)) pixels[(at.row - top) * cols + at.col - left] = colour;
    };

    for (let row = top, index = 0; row < top + rows; row++) {
      for (let col = left; col < left + cols; col++) pixels[index++] = ground(row, col);
    }
    for (let entry = 0; entry < timeline.entered[k]; entry++) {
      paint(timeline.step(timeline.entries[entry]), abandoned);
    }
    for (const at of path) paint(at, cell < 4 ? onPath : ground(at.row, at.col));

    const small = new OffscreenCanvas(cols, rows);
    small.getContext("2d")?.putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = cell * devicePixelRatio < 1;
    pen.drawImage(small, x, y, cols * cell, rows * cell);
    this.stroke("blocked", 1, () => pen.rect(x, y, cols * cell, rows * cell));
    if (cell < DETAILED) return;

    if (!chequered) {
      this.stroke("blocked", 0.4, () => {
        for (let row = 0; row < rows; row += 2) pen.rect(x, y + row * cell, cols * cell, cell);
        for (let col = 0; col < cols; col += 2) pen.rect(x + col * cell, y, cell, rows * cell);
      });
    }
    this.stroke("cross", cell / 14, () => pixels.forEach((colour, index) => {
      if (colour === abandoned) this.cross(this.x(left + index % cols), this.y(top + Math.floor(index / cols)), cell / 6);
    }));
  }

  drawNumbers() {
    const { pen } = this;
    const { cell, top, left, rows, cols, x, y } = this.view;
    const size = Math.max(12, Math.min(cell / 2.5, 22));
    /** @param {number} room */
    const every = (room) => [1, 2, 5, 10, 20, 50].find((step) => step * cell >= room) ?? 100;
    pen.font = `${size}px system-ui, sans-serif`;
    pen.fillStyle = this.colours.faint;
    for (let col = left; col < left + cols; col++) {
      if (col % every(size * (0.6 * String(left + cols).length + 0.8)) === 0) pen.fillText(`${col}`, this.x(col), y - size);
    }
    pen.textAlign = "right";
    for (let row = top; row < top + rows; row++) {
      if (row % every(size * 1.3) === 0) pen.fillText(`${row}`, x - 12, this.y(row));
    }
    pen.textAlign = "center";
  }

  /** @param {Step[]} path */
  drawPath(path) {
    const { pen } = this;
    const { cell, rows, cols, x, y } = this.view;
    // On tiny cells, `drawCells` has painted the path.
    if (cell < 4) return;
    pen.save();
    pen.beginPath();
    pen.rect(x, y, cols * cell, rows * cell);
    pen.clip();
    this.stroke("path", cell * 0.26, () => path.forEach((at, index) => {
      const from = path[index + 1] ?? at;
      if (!this.inView(at) && !this.inView(from)) return;
      pen.moveTo(this.x(from.col), this.y(from.row));
      pen.lineTo(this.x(at.col), this.y(at.row));
    }));
    pen.restore();
  }

  /**
   * A frame round the position considered; a rejected one is dashed and crossed out.
   * @param {Step} now
   * @param {Step | undefined} from The latest cell of the path.
   */
  drawCurrent(now, from) {
    const { pen } = this;
    const { cell, x: left, y: top } = this.view;
    const { clientWidth, clientHeight } = this.canvas;
    // A position off the board has only the margin to be drawn in.
    const room = this.inView(now) ? cell : Math.min(cell, left, top);
    const [side, width] = [Math.max(room * 0.9, 14), Math.max(room / 12, 2.5)];
    /** @type {(centre: number, size: number) => number} */
    const inside = (centre, size) => Math.max(side / 2 + width, Math.min(centre, size - side / 2 - width));
    const [x, y] = [inside(this.x(now.col), clientWidth), inside(this.y(now.row), clientHeight)];
    const outline = () => {
      pen.rect(x - side / 2, y - side / 2, side, side);
      if (now.ruling === ENTERED) return;
      this.cross(x, y, side / 4);
    };
    if (from && now.ruling !== ENTERED) {
      pen.setLineDash([width, 2 * width]);
      this.stroke("current", width, () => {
        pen.moveTo(this.x(from.col), this.y(from.row));
        pen.lineTo(x, y);
      });
      pen.setLineDash([]);
    }
    this.stroke("panel", width + 3, outline);
    this.stroke("current", width, outline);
  }

  /**
   * The start is round or hollow, and the goal square or solid.
   * @param {Place} place
   * @param {number} which 0 for the start, 1 for the goal.
   */
  drawEnd({ row, col }, which) {
    const { pen, colours } = this;
    const { cell, top, rows, y } = this.view;
    if (!this.inView({ row: row ?? top, col })) return;
    const radius = Math.max(cell * 0.3, 8);
    const [fill, ink] = which ? [colours.ink, colours.panel] : [colours.panel, colours.ink];
    pen.beginPath();
    if (row === null) pen.roundRect(this.x(col) + (which ? cell / 2 + 3 : -cell / 2 - 9), y, 6, rows * cell, 3);
    else pen.roundRect(this.x(col) - radius, this.y(row) - radius, 2 * radius, 2 * radius, which ? 2 : radius);
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [fill, colours.ink, 2];
    pen.fill();
    pen.stroke();
    if (row === null) return;
    [pen.fillStyle, pen.font] = [ink, `bold ${radius * 1.5}px system-ui, sans-serif`];
    pen.fillText(this.recording.letters[which], this.x(col), this.y(row));
  }

  /**
   * @param {string} colour
   * @param {number} width
   * @param {() => void} trace Adds the lines to draw.
   */
  stroke(colour, width, trace) {
    const { pen } = this;
    [pen.strokeStyle, pen.lineWidth, pen.lineCap] = [this.colours[colour], width, "round"];
    pen.beginPath();
    trace();
    pen.stroke();
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} reach
   */
  cross(x, y, reach) {
    for (const slope of [reach, -reach]) {
      this.pen.moveTo(x - reach, y - slope);
      this.pen.lineTo(x + reach, y + slope);
    }
  }
}

/**
 * A colour of the form `rgb(r, g, b)` as the 32 bits of an opaque pixel.
 * @param {string} colour
 */
function pixel(colour) {
  const [red, green, blue] = (colour.match(/\d+/g) ?? []).map(Number);
  return new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0];
}
