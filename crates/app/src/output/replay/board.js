/* global View, ENTERED, cellAt, element, stepOf */
/* exported Board */

/** The least side of a cell that shows a line for the path, and the least that shows any detail. */
const [LINED, DETAILED] = [4, 9];

/** Draws the board at a moment. */
class Board {
  /**
   * @param {Recording} recording
   * @param {BoardData} board
   */
  constructor(recording, board) {
    this.recording = recording;
    this.board = board;
    this.view = new View(board);
    this.canvas = /** @type {HTMLCanvasElement} */ (element("board"));
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    /** For each cell, the first line that enters it. */
    this.firstEntered = new Int32Array(board.rows * board.cols).fill(2 ** 31 - 1);
    for (let k = recording.steps.length / 4; k > 0; k--) {
      const { row, col, ruling } = stepOf(recording, k);
      if (ruling === ENTERED) this.firstEntered[row * board.cols + col] = k;
    }
    this.style = getComputedStyle(document.documentElement);
  }

  /**
   * A colour of the theme. Unlike other colours, custom properties are never forced.
   * @param {string} name
   */
  colour(name) {
    return this.style.getPropertyValue(`--${name}`).trim();
  }

  /**
   * @param {Scene} scene
   * @param {boolean} follows Whether to bring the current position into view.
   */
  draw(scene, follows) {
    const { pen, canvas, view, board } = this;
    const { clientWidth, clientHeight } = canvas;
    [canvas.width, canvas.height] = [clientWidth, clientHeight].map((size) => Math.round(size * devicePixelRatio));
    view.fit(clientWidth, clientHeight);
    const flag = scene.isFault ? this.recording.flag : null;
    const focus = (flag?.to && cellAt(flag.to)) ?? scene.now ?? scene.path[0];
    if (follows) view.follow(focus ?? cellAt(board.start?.shape === "cell" ? board.start.at : [0, 0]));
    canvas.classList.toggle("draggable", !view.isWhole());
    pen.scale(devicePixelRatio, devicePixelRatio);
    [pen.fillStyle, pen.textAlign, pen.textBaseline] = [this.colour("page"), "center", "middle"];
    pen.fillRect(0, 0, clientWidth, clientHeight);

    this.drawCells(scene);
    this.drawRulers();
    this.drawPath(scene.path);
    if (!board.walls) this.drawMatrix(scene.ring);
    if (scene.showsMarks) this.drawMarks();
    if (scene.isFault) this.drawMissedPath();
    const { now, path, astray = [] } = scene;
    const isRejected = now !== null && now.ruling !== ENTERED;
    if (flag) astray.forEach((at, index) => this.drawMove("fault", astray[index + 1] ?? path[0], at, false));
    // At a fault, the only move on the board is the wrong one or the missed one.
    const showsAMove = flag && (astray.length > 0 || (flag.from && board.walls));
    if (now && !showsAMove) this.drawMove("current", isRejected ? path[0] : undefined, now, isRejected);
    // A missed move, a wrong cell of a drawing, or the number that was due in a spiral.
    const from = flag?.from && astray.length === 0 ? cellAt(flag.from) : undefined;
    if (flag?.to) this.drawMove(board.walls ? "fault" : "due", from, cellAt(flag.to), false);
    this.drawEnd(board.goal, true, now);
    this.drawEnd(board.start, false, now);
  }

  /**
   * Paints one pixel a cell and scales that up, which is quick at any size.
   * @param {Scene} scene
   */
  drawCells({ k, path, astray = [], showsMarks }) {
    const { pen, view, board } = this;
    const { cell, top, left, rows, cols } = view;
    const [floor, otherFloor, blocked, abandoned, onPath] = ["floor", "other-floor", "blocked", "abandoned", "path"].map((name) => pixel(this.colour(name)));
    const isOnPath = new Uint8Array(board.rows * board.cols);
    for (const at of path) if (view.has(at)) isOnPath[at.row * board.cols + at.col] = 1;
    // These are not on the path, and yet were not abandoned.
    const marks = showsMarks ? (this.recording.student?.marks ?? []).map(cellAt) : [];
    const isHeld = new Set([...astray, ...marks].filter((at) => view.has(at)).map((at) => at.row * board.cols + at.col));
    const image = new ImageData(cols, rows);
    const pixels = new Uint32Array(image.data.buffer);
    /** Where there is room, an abandoned cell keeps its own colour round a badge. @type {Cell[]} */
    const badges = [];
    for (let row = top, index = 0; row < top + rows; row++) {
      for (let col = left; col < left + cols; col++, index++) {
        const at = row * board.cols + col;
        const isAbandoned = this.firstEntered[at] <= k && !isOnPath[at] && !isHeld.has(at);
        pixels[index] = board.chequered && cell >= LINED && (row + col) % 2 === 1 ? otherFloor : floor;
        if (board.walls?.[row][col] === "#") pixels[index] = blocked;
        else if (isOnPath[at] && cell < LINED) pixels[index] = board.walls ? onPath : abandoned;
        else if (isAbandoned && cell < DETAILED) pixels[index] = abandoned;
        else if (isAbandoned) badges.push({ row, col });
      }
    }
    const small = Object.assign(document.createElement("canvas"), { width: cols, height: rows });
    small.getContext("2d")?.putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = cell * devicePixelRatio < 1;
    pen.drawImage(small, ...view.bounds());
    this.stroke("blocked", 1, () => pen.rect(...view.bounds()));
    if (cell < DETAILED) return;

    this.stroke("rule", 0.5, () => {
      for (let row = 0; row < rows; row += 2) pen.rect(view.x0, view.y0 + row * cell, cols * cell, cell);
      for (let col = 0; col < cols; col += 2) pen.rect(view.x0 + col * cell, view.y0, cell, rows * cell);
    });
    const centres = badges.map((at) => view.centre(at));
    pen.fillStyle = this.colour("abandoned");
    for (const [x, y] of centres) pen.fillRect(x - cell * 0.28, y - cell * 0.28, cell * 0.56, cell * 0.56);
    // The cross looks like a mark, so a cell whose mark is cleared has none.
    if (this.recording.unmarks) return;
    this.stroke("cross", cell / 14, () => centres.forEach((centre) => this.cross(centre, cell / 7)));
  }

  /** The numbers of the rows and columns stand outside the rim, so that nothing covers them. */
  drawRulers() {
    const { pen, view } = this;
    const { cell, font, rim, top, left, rows, cols } = view;
    const origin = this.recording.student?.origin ?? 0;
    /** @param {number} room */
    const every = (room) => [1, 2, 5, 10, 20, 50].find((step) => step * cell >= room) ?? 100;
    [pen.font, pen.fillStyle] = [`${font}px system-ui, sans-serif`, this.colour("faint")];
    for (let col = left; col < left + cols; col++) {
      if (col % every(font * (0.6 * String(left + cols).length + 0.8)) > 0) continue;
      pen.fillText(`${col + origin}`, view.centre({ row: top, col })[0], view.y0 - rim - font / 2 - 1);
    }
    pen.textAlign = "right";
    for (let row = top; row < top + rows; row++) {
      if (row % every(font * 1.3) === 0) pen.fillText(`${row + origin}`, view.x0 - rim - 2, view.centre({ row, col: left })[1]);
    }
    pen.textAlign = "center";
  }

  /** @param {Cell[]} path */
  drawPath(path) {
    const { pen, view, board } = this;
    if (view.cell < LINED) return;
    const width = board.walls ? Math.max(view.cell * 0.24, Math.min(view.cell * 0.6, 5)) : view.cell * 0.6;
    this.stroke(board.walls ? "path" : "abandoned", width, () => path.forEach((at, index) => {
      const from = path[index + 1] ?? at;
      if (!view.has(at) || !view.has(from)) return;
      const [x, y] = view.centre(at);
      pen.moveTo(...view.centre(from));
      // A line of no length would show nothing, and a path may be one cell.
      pen.lineTo(x + 0.01, y);
    }));
  }

  /** A dot for each mark of a student's drawing, and a frame round each stray one. */
  drawMarks() {
    const { pen, view } = this;
    const { marks = [], strays = [] } = this.recording.student ?? {};
    /** @param {Pair[]} pairs */
    const inView = (pairs) => pairs.map(cellAt).filter((at) => view.has(at));
    this.stroke("path", Math.max(view.cell * 0.45, 2), () => inView(marks).forEach((at) => {
      const [x, y] = view.centre(at);
      pen.moveTo(x, y);
      pen.lineTo(x + 0.01, y);
    }));
    inView(strays).forEach((at) => this.drawMove("fault", undefined, at, false));
  }

  /** The path that a student says is not there, with the moves that it needs picked out. */
  drawMissedPath() {
    const { pen, view } = this;
    const { missedPath = [], neededMoves = [] } = this.recording.student ?? {};
    const width = Math.max(view.cell * 0.14, 2);
    missedPath.slice(1).map(cellAt).forEach((to, index) => {
      const from = cellAt(missedPath[index]);
      if (!view.has(from) || !view.has(to)) return;
      const isNeeded = neededMoves.some(([down, right]) => to.row === from.row + down && to.col === from.col + right);
      pen.setLineDash(isNeeded ? [] : [0.1, 1.8 * width]);
      this.stroke(isNeeded ? "fault" : "due", isNeeded ? 2 * width : width, () => {
        pen.moveTo(...view.centre(from));
        pen.lineTo(...view.centre(to));
      });
    });
    pen.setLineDash([]);
  }

  /**
   * A spiral's numbers, where they can be read, and the rectangle of its innermost call.
   * @param {number | undefined} ring
   */
  drawMatrix(ring) {
    const { pen, view, board } = this;
    const size = Math.min(view.cell / 2.2, (1.4 * view.cell) / String(board.rows * board.cols).length);
    [pen.font, pen.fillStyle] = [`${size}px system-ui, sans-serif`, this.colour("ink")];
    for (let row = view.top; size >= 7 && row < view.top + view.rows; row++) {
      for (let col = view.left; col < view.left + view.cols; col++) {
        const index = row * board.cols + col;
        pen.fillText(`${this.recording.numbers?.[index] ?? index + 1}`, ...view.centre({ row, col }));
      }
    }
    if (ring === undefined) return;
    const [x, y] = [view.x0 + (ring - view.left) * view.cell, view.y0 + (ring - view.top) * view.cell];
    const [left, top, width, height] = view.bounds();
    pen.save();
    pen.beginPath();
    pen.rect(left - 3, top - 3, width + 6, height + 6);
    pen.clip();
    this.stroke("path", 4, () => pen.rect(x, y, (board.cols - 2 * ring) * view.cell, (board.rows - 2 * ring) * view.cell));
    pen.restore();
  }

  /**
   * A frame round a position, and a dotted line to it.
   * @param {string} colour
   * @param {Cell | undefined} from
   * @param {Cell} to
   * @param {boolean} isCrossedOut
   */
  drawMove(colour, from, to, isCrossedOut) {
    const { pen, view } = this;
    const side = view.has(to) ? Math.max(view.cell * 0.88, 12) : view.rim - 6;
    const [width, [x, y]] = [Math.max(side / 12, 2.5), view.centre(to)];
    if (from) {
      const line = () => {
        pen.moveTo(...view.centre(from));
        pen.lineTo(x, y);
      };
      // The plain band beneath keeps the dots clear on a wall.
      this.stroke("panel", width + 3, line);
      pen.setLineDash([width, 2 * width]);
      this.stroke(colour, width, line);
      pen.setLineDash([]);
    }
    const outline = () => {
      pen.rect(x - side / 2, y - side / 2, side, side);
      if (isCrossedOut) this.cross([x, y], side / 4);
    };
    this.stroke("panel", width + 2, outline);
    pen.setLineDash(colour === "due" ? [width, 2 * width] : []);
    this.stroke(colour, width, outline);
    pen.setLineDash([]);
  }

  /**
   * The start is round or hollow, and the goal square or solid.
   * @param {DrawnEnd | null} end
   * @param {boolean} isGoal
   * @param {Cell | null} now
   */
  drawEnd(end, isGoal, now) {
    const { pen, view } = this;
    const [x0, y0, width, height] = view.bounds();
    if (end?.shape === "edge") {
      pen.setLineDash([7, 7]);
      this.stroke("ink", 3, () => pen.rect(x0 - 3, y0 - 3, width + 6, height + 6));
      pen.setLineDash([]);
      return;
    }
    if (!end) return;
    const at = end.shape === "cell" ? cellAt(end.at) : { row: view.top, col: view.left, ...end };
    if (!view.has(at)) return;
    const [[x, y], radius] = [view.centre(at), Math.max(view.cell * 0.28, 8)];
    // On a large board a badge covers several cells, so it makes way for the current one.
    const [nowX, nowY] = now ? view.centre(now) : [Infinity, Infinity];
    const hidesNow = 2 * radius > 0.7 * view.cell && Math.max(Math.abs(x - nowX), Math.abs(y - nowY)) < radius + 7;
    if (end.shape === "cell" && hidesNow) return;
    const [fill, ink] = (isGoal ? ["ink", "panel"] : ["panel", "ink"]).map((name) => this.colour(name));
    /**
     * On a board that is one cell wide, the goal's bar goes on the far side.
     * @param {number} index
     * @param {number} count
     */
    const beside = (index, count) => (index === 0 && (count > 1 || !isGoal) ? -view.cell / 2 - 7 : view.cell / 2 + 3);
    this.stroke("ink", 3, () => {
      if (end.shape === "column") pen.rect(x + beside(end.col, view.cols), y0, 4, height);
      else if (end.shape === "row") pen.rect(x0, y + beside(end.row, view.rows), width, 4);
      else if (isGoal) pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
      else pen.arc(x, y, radius, 0, 2 * Math.PI);
    });
    pen.fillStyle = fill;
    pen.fill();
    [pen.fillStyle, pen.font] = [ink, `bold ${radius * 1.5}px system-ui, sans-serif`];
    if (end.shape === "cell") pen.fillText(end.letter, x, y);
  }

  /**
   * @param {string} colour
   * @param {number} width
   * @param {() => void} trace Adds the lines to draw.
   */
  stroke(colour, width, trace) {
    const { pen } = this;
    [pen.strokeStyle, pen.lineWidth, pen.lineCap] = [this.colour(colour), width, "round"];
    pen.beginPath();
    trace();
    pen.stroke();
  }

  /**
   * @param {Pair} centre
   * @param {number} reach
   */
  cross([x, y], reach) {
    for (const slope of [reach, -reach]) {
      this.pen.moveTo(x - reach, y - slope);
      this.pen.lineTo(x + reach, y + slope);
    }
  }
}

/**
 * A colour of the form `#rrggbb` as the 32 bits of an opaque pixel.
 * @param {string} colour
 */
function pixel(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0];
}
