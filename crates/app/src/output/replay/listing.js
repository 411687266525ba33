/* exported pseudocodeOf, rustOf */

/**
 * A line of the code panel. A scene lights the lines whose role it names.
 * @typedef {{text: string, role: string, label: string}} CodeLine
 */

/**
 * @param {string} text
 * @returns {CodeLine}
 */
function codeLine(text, role = "", label = "") {
  return { text, role, label };
}

/**
 * The recursive function as a student of Java or C would write it.
 * @param {Recording} recording
 */
function pseudocodeOf({ board, unmarks, moves }) {
  return board?.walls ? [...searchPseudocode(board, unmarks, moves), ...loopOverTheStarts(board.start)] : spiralPseudocode();
}

/**
 * @param {BoardData} board
 * @param {boolean} unmarks
 * @param {string[]} moves
 */
function searchPseudocode({ blockedName }, unmarks, moves) {
  const isBlocked = blockedName === "water" ? "isWater" : "isWall";
  return [
    codeLine("boolean search(int row, int col) {"),
    codeLine("  if (offBoard(row, col)) return false;", "offBoard", "base case"),
    codeLine(`  if (${isBlocked}(row, col)) return false;`, "blocked", "base case"),
    codeLine("  if (visited[row][col]) return false;", "visited", "base case"),
    codeLine("  visited[row][col] = true;", "mark", "marks the cell"),
    codeLine("  if (isGoal(row, col)) return true;", "goal", "base case"),
    codeLine("  for (Move m : moves)", "", moves.join(", ")),
    codeLine("    if (search(row+m.row, col+m.col))", "call", "recursive call"),
    codeLine("      return true;", "found"),
    unmarks
      ? codeLine("  visited[row][col] = false;", "clearMark", "clears the mark")
      : codeLine("  // visited[row][col] stays true", "keepMark", "keeps the mark"),
    codeLine("  return false;", "fail"),
    codeLine("}"),
  ];
}

/**
 * Nothing, unless a whole side is the start.
 * @param {DrawnEnd | null} start
 */
function loopOverTheStarts(start) {
  /** @type {(loop: string, call: string) => CodeLine[]} */
  const lines = (loop, call) => [codeLine(loop, "", "each start"), codeLine(`  if (${call}) return true;`, "start", "first call")];
  if (start?.shape === "column") return lines("for (int row = 0; row < rows; row++)", `search(row, ${start.col})`);
  if (start?.shape === "row") return lines("for (int col = 0; col < cols; col++)", `search(${start.row}, col)`);
  return [];
}

function spiralPseudocode() {
  return [
    codeLine("void spiral(top, left, bottom, right) {", "begin"),
    codeLine("  if (top>bottom || left>right) return;", "empty", "base case"),
    codeLine("  for (col=left; col<=right; col++)", "", "top side"),
    codeLine("    print(matrix[top][col]);", "top"),
    codeLine("  for (row=top+1; row<=bottom; row++)", "", "right side"),
    codeLine("    print(matrix[row][right]);", "right"),
    codeLine("  if (top<bottom && left<right) {", "", "not just a line"),
    codeLine("    for (col=right-1; col>=left; col--)", "", "bottom side"),
    codeLine("      print(matrix[bottom][col]);", "bottom"),
    codeLine("    for (row=bottom-1; row>top; row--)", "", "left side"),
    codeLine("      print(matrix[row][left]);", "left"),
    codeLine("  }"),
    codeLine("  spiral(top+1, left+1, bottom-1, right-1);", "call", "recursive call"),
    codeLine("}", "end"),
  ];
}

/**
 * What tells each line of the Rust source, its role and its label.
 * @type {[RegExp, string, string][]}
 */
const RUST_LINES = [
  [/is_off_the_board/, "offBoard", "base case"],
  [/is_a_wall/, "blocked", "base case"],
  [/is_visited/, "visited", "base case"],
  [/is_too_deep/, "loop", ""],
  [/mark_as_visited/, "mark", "marks the cell"],
  [/is_goal/, "goal", "base case"],
  [/self\.search\(/, "call", "recursive call"],
  [/self\.unmarks/, "keepMark", "keeps or clears it"],
  [/self\.unmark\(/, "clearMark", "clears the mark"],
  [/^\s*false$/, "fail", ""],
  [/^fn spiral/, "begin", ""],
  [/is_empty/, "empty", "base case"],
  [/border\(\)/, "side", "all four sides"],
  [/inside\(\)/, "call", "recursive call"],
  [/^}/, "end", ""],
];

/**
 * The same function as it stands in our source.
 * @param {Recording} recording
 */
function rustOf({ code }) {
  /** @type {CodeLine[]} */
  const lines = [];
  for (const text of (code ?? "").split("\n")) {
    const [, role = "", label = ""] = RUST_LINES.find(([pattern]) => pattern.test(text)) ?? [];
    // A `return` is lit with the test above it. The one below the recursive call is lit alone.
    const above = lines.at(-1)?.role;
    if (/^\s*return/.test(text)) lines.push(codeLine(text, above === "call" ? "found" : above));
    else lines.push(codeLine(text, role, label));
  }
  return lines;
}
