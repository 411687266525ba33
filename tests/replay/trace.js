// What a replay has to show, worked out from the program's text output alone.

import { run } from "./browser.js";

/** The lit lines of the pseudocode and of the Rust, for each thing that can happen. */
export const LIT = {
  offBoard: ["if (offBoard(row, col)) return false;", "if self.is_off_the_board(at) { return false;"],
  wall: ["if (isWall(row, col)) return false;", "if self.is_a_wall(at) { return false;"],
  water: ["if (isWater(row, col)) return false;", "if self.is_a_wall(at) { return false;"],
  visited: ["if (visited[row][col]) return false;", "if self.is_visited(at) { return false;"],
  enters: ["visited[row][col] = true;", "self.mark_as_visited(at);"],
  goal: ["if (isGoal(row, col)) return true;", "if self.is_goal(at) { return true;"],
  found: ["return true;", "return true;"],
  keeps: ["// visited[row][col] stays true return false;", "if self.unmarks { false"],
  clears: ["visited[row][col] = false; return false;", "self.unmark(at); false"],
  idle: ["", ""],
};

const REJECTIONS = { offBoard: "off the board", wall: "wall", water: "water", visited: "already visited" };

/** The lines of the trace; and for each moment its event, its stack, and the title of each call in the tree. */
export function expectedOf(command) {
  const text = run([...command, "--trace", "all", "--stats"]).trimEnd().split("\n");
  const { grid, puzzle } = JSON.parse(run([...command, "--format", "json"]));
  const lines = text.filter((line) => line.includes("Considering"));
  const isSolved = text.some((line) => line.endsWith("Solved"));
  const depth = (line) => line?.indexOf("C") / 2;
  const rejectionAt = (name) => {
    const [row, col] = name.split(",");
    if (grid[row]?.[col] === undefined) return "offBoard";
    if (grid[row][col] !== { bishop: "*", mouse: "1", moor: "o" }[puzzle]) return "visited";
    return puzzle === "moor" ? "water" : "wall";
  };

  const [moments, stack, calls] = [[], [], []];
  const title = ({ name, remark, value }) => [name, remark, value ? `returned ${value}` : "has not returned"].filter(Boolean).join(", ");
  const note = (event, doing) => moments.push({ k: calls.length, event, doing, stack: stack.map((call) => call.name), tree: calls.map(title) });
  const returnTo = (level, event, value) => {
    for (; stack.length > level; stack.pop()) {
      stack.at(-1).value = value;
      note(event, `returns ${value}`);
    }
  };
  const backsOut = command.includes("--unmark") ? "clears" : "keeps";
  for (const [index, line] of lines.entries()) {
    returnTo(depth(line), backsOut, "false");
    const name = line.slice(line.indexOf("<") + 1, -1);
    const isEntered = depth(lines[index + 1]) > depth(line) || (isSolved && index === lines.length - 1);
    const isRepeat = isEntered && calls.some((call) => call.isEntered && call.name === name);
    calls.push({ name, isEntered, remark: isEntered ? isRepeat && "searched before" : REJECTIONS[rejectionAt(name)] });
    stack.push(calls.at(-1));
    if (isEntered) note("enters", "enters");
    else returnTo(stack.length - 1, rejectionAt(name), "false");
  }
  if (isSolved) returnTo(stack.length - 1, "goal", "true");
  returnTo(0, ...(isSolved ? ["found", "true"] : [backsOut, "false"]));
  note("idle", undefined);
  return { text, lines: lines.map((line) => line.trim()), moments };
}
