/* exported treeAt */

/**
 * What a timeline tells the call tree. Its calls are numbered from 1, in the order in which they are made.
 * @typedef {object} Calls
 * @property {Int32Array} caller For each call, the call that made it; 0 for a start.
 * @property {Int32Array} lastBelow The last call that is made before this one returns.
 * @property {Int32Array} returnsAt The moment at which it returns.
 * @property {(call: number) => CallFacts} describe
 *
 * @typedef {object} CallFacts
 * @property {string} name Such as `2,1`.
 * @property {string} value What it returns.
 * @property {number} madeAt The moment at which it is made.
 * @property {string} [rejection] Why it returns at once, if it does.
 * @property {boolean} [isRepeat] Whether its cell has been searched before.
 */

/**
 * A call as it is drawn at one moment.
 * @typedef {object} TreeNode
 * @property {number} call
 * @property {boolean} hasReturned
 * @property {boolean} isOnStack
 * @property {number} folded How many calls below it are not drawn.
 * @property {TreeNode[]} children
 */

/** Until more calls than this have been made, the whole tree is drawn. */
const MOST_UNFOLDED = 200;

/** After that, so many of the innermost calls of the stack are drawn, and so many of the latest starts. */
const [MOST_LEVELS, MOST_STARTS] = [10, 8];

/**
 * The part of the tree that is drawn at a moment. In a large tree, only the stack shows its children.
 * @param {Calls} calls
 * @param {number} moment
 * @param {{made: number, innermost: number}} progress How many calls have been made, and the one that is running.
 * @returns {{roots: TreeNode[], leftOut: number}} `leftOut` counts the calls that no drawn node stands for.
 */
function treeAt(calls, moment, { made, innermost }) {
  const isLarge = made > MOST_UNFOLDED;
  /** @type {number[]} */
  const stack = [];
  for (let call = innermost; call > 0 && !(isLarge && stack.length === MOST_LEVELS); call = calls.caller[call]) stack.push(call);

  /** @param {number} call */
  const lastMadeBelow = (call) => Math.min(calls.lastBelow[call], made);
  /** @param {number} caller */
  const childrenOf = (caller) => {
    const children = [];
    for (let call = caller + 1; call <= lastMadeBelow(caller); call = calls.lastBelow[call] + 1) children.push(call);
    return children;
  };
  /** @type {(call: number) => TreeNode} */
  const nodeOf = (call) => {
    const isOnStack = stack.includes(call);
    const isFolded = isLarge && !isOnStack;
    return {
      call,
      hasReturned: calls.returnsAt[call] <= moment,
      isOnStack,
      folded: isFolded ? lastMadeBelow(call) - call : 0,
      children: isFolded ? [] : childrenOf(call).map(nodeOf),
    };
  };

  const outermost = stack.at(-1) ?? 0;
  let roots = calls.caller[outermost] > 0 ? [outermost] : childrenOf(0);
  if (isLarge) roots = roots.slice(-MOST_STARTS);
  return { roots: roots.map(nodeOf), leftOut: (roots[0] ?? 1) - 1 };
}
