/* global element, make, count, treeAt */
/* exported TreePanel */

/** The sizes of the drawing, in units of the tree's font size. */
const [ROW_HEIGHT, NODE_HEIGHT, STUB_WIDTH, STUB_HEIGHT, GAP, LETTER_WIDTH] = [3.3, 2.4, 0.95, 1.1, 0.35, 0.61];

/**
 * A node that has its place: the middle of its top edge.
 * @typedef {{node: TreeNode, facts: CallFacts, x: number, y: number, children: Placed[]}} Placed
 */

/** Draws the call tree. Each call is a button that leads to the step at which it is made. */
class TreePanel {
  /**
   * @param {Calls} calls
   * @param {(moment: number) => void} goTo
   */
  constructor(calls, goTo) {
    this.calls = calls;
    this.frame = element("tree");
    this.nodes = element("tree-nodes");
    this.nodes.addEventListener("click", ({ target }) => {
      const moment = target instanceof Element ? target.closest("button")?.value : undefined;
      if (moment) goTo(Number(moment));
    });
    this.nodes.addEventListener("keydown", (event) => this.moveFocus(event));
  }

  /**
   * While a call has the focus, left and right lead to the calls before and after it.
   * @param {KeyboardEvent} event
   */
  moveFocus(event) {
    if (!(event.target instanceof Element) || !["ArrowLeft", "ArrowRight"].includes(event.key)) return;
    const next = event.key === "ArrowLeft" ? event.target.previousElementSibling : event.target.nextElementSibling;
    if (next instanceof HTMLElement) next.focus();
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * @param {number} moment
   * @param {Scene} scene
   */
  show(moment, { progress }) {
    if (!progress) return;
    const { roots, leftOut } = treeAt(this.calls, moment, progress);
    const { placed, width } = this.layOut(roots, 0, 0);
    const all = withDescendants(placed);
    const height = Math.max(0, ...all.map(({ y }) => y + NODE_HEIGHT));
    const hadFocus = this.nodes.querySelector(":focus-visible") !== null;
    const buttons = all.map((it) => buttonFor(it, it.node.call === progress.innermost));
    this.nodes.replaceChildren(...buttons);
    Object.assign(element("tree-sheet").style, { width: `${width}em`, height: `${height}em` });
    element("tree-edges").setAttribute("viewBox", `0 0 ${width} ${height}`);
    element("finished-edges").setAttribute("d", edgesOf(all, false));
    element("stack-edges").setAttribute("d", edgesOf(all, true));
    element("tree-note").textContent = leftOut ? `${count(leftOut, "earlier call")} not drawn` : "";

    // The tree is one stop for the Tab key: the running call, or with none the last start.
    const running = buttons[all.findIndex(({ node }) => node.call === (progress.innermost || roots.at(-1)?.call))];
    if (!running) return;
    running.tabIndex = 0;
    if (hadFocus) running.focus({ preventScroll: true });
    this.scrollTo(running);
  }

  /**
   * Puts `nodes` side by side from `left` on, each in the middle above its children.
   * @param {TreeNode[]} nodes
   * @param {number} left
   * @param {number} y
   * @returns {{placed: Placed[], width: number}}
   */
  layOut(nodes, left, y) {
    const placed = [];
    let right = left;
    for (const node of nodes) {
      const facts = this.calls.describe(node.call);
      const own = facts.rejection ? STUB_WIDTH : widthOf(node, facts) + GAP;
      const below = this.layOut(node.children, right, y + ROW_HEIGHT);
      const width = Math.max(own, below.width);
      if (width > below.width) withDescendants(below.placed).forEach((it) => (it.x += (width - below.width) / 2));
      placed.push({ node, facts, x: right + width / 2, y, children: below.placed });
      right += width;
    }
    return { placed, width: right - left };
  }

  /** @param {HTMLElement} button */
  scrollTo(button) {
    const [frame, box] = [this.frame.getBoundingClientRect(), button.getBoundingClientRect()];
    this.frame.scrollLeft += (box.left + box.right - frame.left - frame.right) / 2;
    // Its callers get most of the room, and its children one row.
    this.frame.scrollTop += box.top - frame.top - 0.6 * frame.height;
  }
}

/**
 * In the order of the calls.
 * @param {Placed[]} placed
 * @returns {Placed[]}
 */
function withDescendants(placed) {
  return placed.flatMap((it) => [it, ...withDescendants(it.children)]);
}

/**
 * @param {TreeNode} node
 * @param {CallFacts} facts
 */
function linesOf({ hasReturned, folded }, { name, value, isRepeat }) {
  return [isRepeat ? `\u21bb${name}` : name, (hasReturned ? value : "\u2026") + (folded ? ` +${folded}` : "")];
}

/**
 * A node keeps its width when it returns.
 * @param {TreeNode} node
 * @param {CallFacts} facts
 */
function widthOf(node, facts) {
  const longest = Math.max(...linesOf({ ...node, hasReturned: true }, facts).map((line) => line.length));
  return LETTER_WIDTH * longest + 0.6;
}

/**
 * @param {Placed} placed
 * @param {boolean} isRunning
 */
function buttonFor({ node, facts, x, y }, isRunning) {
  const [first, second] = linesOf(node, facts);
  const button = facts.rejection ? make("button", "stub", "\u00d7") : make("button", "node", `${first}\n${second}`);
  const [width, height] = facts.rejection ? [STUB_WIDTH, STUB_HEIGHT] : [widthOf(node, facts), NODE_HEIGHT];
  const words = [
    facts.name,
    facts.rejection,
    facts.isRepeat && "searched before",
    node.hasReturned ? `returned ${facts.value}` : "has not returned",
    node.folded && `${count(node.folded, "call")} folded into it`,
  ];
  const title = words.filter(Boolean).join(", ");
  Object.assign(button, { title, ariaLabel: title, value: facts.madeAt, tabIndex: -1 });
  button.style.cssText = `left: ${x - width / 2}em; top: ${y}em; width: ${width}em; height: ${height}em`;
  button.classList.toggle("on-stack", node.isOnStack);
  button.classList.toggle("running", isRunning);
  button.classList.toggle("repeat", facts.isRepeat === true);
  button.classList.toggle("succeeded", node.hasReturned && facts.value === "true");
  button.classList.toggle("folded", node.folded > 0);
  return button;
}

/**
 * The SVG path of the lines that lead to the calls on the stack, or to the others.
 * @param {Placed[]} all
 * @param {boolean} isOnStack
 */
function edgesOf(all, isOnStack) {
  let path = "";
  for (const { x, y, children } of all) {
    for (const child of children) if (child.node.isOnStack === isOnStack) path += `M${x} ${y + NODE_HEIGHT}L${child.x} ${child.y}`;
  }
  return path;
}
