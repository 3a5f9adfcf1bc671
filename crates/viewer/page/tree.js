// Draws the call tree: all of it if that fits, or else the part around the running call.

import { LEAST_TEXT, byId, clamp, filled, svg } from "./dom.js";
import { callText, story } from "./story.js";

/** @import { Moment, TreeNode } from "./story.js" */
/** @typedef {{ node: TreeNode, span: number, children: Branch[], folded: string }} Branch */

const LARGEST_WHOLE_TREE = 130;
/** How much of a larger tree is drawn: levels above the running call, and calls under one. */
const [LEVELS_ABOVE, SIBLINGS] = [7, 10];
const [LETTER, LEADING, SPACE, EDGE] = [7.3, 12, 6, 26];
/** How far the tree may shrink or grow, beside the page's text. */
const [SMALLEST, LARGEST] = [LEAST_TEXT / 12, 1.35];

/** How many calls have begun at each position. */
const BEGUN = [0];
story.beats.forEach(({ kind }, index) => BEGUN.push(BEGUN[index] + Number(kind === "call")));

/** @param {Moment} moment */
export function drawTree(moment) {
  const frame = byId("tree-window");
  const unit = parseFloat(getComputedStyle(document.documentElement).fontSize) / 14;
  const [top, running] = [topNode(moment), moment.frames.at(-1)?.node];
  const whole = sizeOf(top) <= LARGEST_WHOLE_TREE ? wholeBranch(top) : undefined;
  const isWhole = whole !== undefined && whole.span * SMALLEST * unit <= frame.clientWidth;
  const root = isWhole ? whole : openBranch(moment.frames.at(-1 - LEVELS_ABOVE)?.node ?? top, moment);
  byId("key-future").hidden = !isWhole;
  byId("key-folded").hidden = isWhole;

  const [edges, boxes] = /** @type {Element[][]} */ ([[], []]);
  let [bottom, focus] = [0, [0, 0]];
  /** @type {(branch: Branch, left: number, y: number) => number} */
  function place({ node, span, children, folded }, left, y) {
    const [from, to] = [y + heightOf(node), y + heightOf(node) + EDGE];
    let next = left + (span - total(children)) / 2;
    const xs = children.map((child) => place(child, (next += child.span) - child.span, to));
    const middle = xs.length > 0 ? (xs[0] + xs[xs.length - 1]) / 2 : left + span / 2;
    const x = clamp(middle, left + ownSpan(node) / 2, left + span - ownSpan(node) / 2);

    for (const [index, { node: child }] of children.entries()) {
      const d = `M${x} ${from}C${x} ${to - 12} ${xs[index]} ${from + 4} ${xs[index]} ${to}`;
      const chosen = child.chosen && (node.end ?? Infinity) <= moment.position ? "chosen" : "";
      edges.push(svg("path", { class: `edge ${child.kind} ${stateOf(child, moment)} ${chosen}`, d }));
    }
    boxes.push(nodeShape(node, moment, folded, x, y));
    if (node === running || !running) focus = [x, from];
    bottom = Math.max(bottom, from + 18);
    return x;
  }
  const x = place(root, 0, 18);
  if (root.node.depth > 1) edges.push(svg("path", { class: "edge above", d: `M${x} 0V18` }));

  // A folded tree changes its shape at every step, so it keeps to one size where it can.
  const fit = Math.min(frame.clientWidth / root.span, (frame.clientHeight - 2) / bottom);
  const scale = clamp(fit, SMALLEST * unit, (isWhole ? LARGEST : 1) * unit);
  const size = { width: Math.floor(root.span * scale), height: Math.floor(bottom * scale) };
  filled(byId("tree"), { viewBox: `0 0 ${root.span} ${bottom}`, ...size }, [...edges, ...boxes]);
  frame.scrollTo(focus[0] * scale - frame.clientWidth / 2, focus[1] * scale - frame.clientHeight / 2);
}

/** @type {(moment: Moment) => TreeNode} */
function topNode({ position }) {
  const [program, first] = story.nodes;
  const outermost = childrenOf(program);
  const isDemo = outermost.length > 3 && outermost.every((node) => node.kind === "call");
  // Of many separate recursions, one is enough at a time.
  if (isDemo) return outermost.findLast((node) => node.start <= position) ?? first;
  return outermost.length === 1 ? first : program;
}

/**
 * How many nodes a subtree has. They are numbered in a row, from its root to its last leaf.
 * @type {(root: TreeNode) => number}
 */
function sizeOf(root) {
  const own = story.nodes.indexOf(root);
  let last = own;
  while (story.nodes[last].children.length > 0) last = story.nodes[last].children.at(-1) ?? 0;
  return last - own + 1;
}

/** @type {(node: TreeNode) => Branch} */
const wholeBranch = (node) => branch(node, childrenOf(node).map(wholeBranch), "");

/** @type {(node: TreeNode, moment: Moment) => Branch} */
function openBranch(node, moment) {
  if (node.kind === "call" && node.start > (story.cut ?? Infinity)) return branch(node, [], "…");
  if (node.end !== null && node.end < moment.position && node !== topNode(moment)) {
    const calls = BEGUN[node.end] - BEGUN[node.start];
    const isCut = node.end > (story.cut ?? Infinity);
    return branch(node, [], isCut ? "…" : calls > 0 ? `+${calls}` : "");
  }
  const shown = childrenOf(node).filter((child) => child.start <= moment.position);
  const latest = shown.slice(-SIBLINGS);
  const earlier = latest.length > 0 ? BEGUN[latest[0].start - 1] - BEGUN[node.start] : 0;
  return branch(node, latest.map((child) => openBranch(child, moment)), earlier > 0 ? `+${earlier}` : "");
}

/** @type {(node: TreeNode, children: Branch[], folded: string) => Branch} */
function branch(node, children, folded) {
  return { node, children, folded, span: Math.max(ownSpan(node), total(children)) };
}

/** @type {(node: TreeNode) => TreeNode[]} */
const childrenOf = (node) => node.children.map((child) => story.nodes[child]);
/** @type {(branches: Branch[]) => number} */
const total = (branches) => branches.reduce((sum, { span }) => sum + span, 0);
/** @type {(text: string) => number} */
const widthOf = (text) => Math.max(24, text.split("\n")[0].length * LETTER + 10);
/** @type {(node: TreeNode) => number} */
const heightOf = (node) => (node.label.split("\n").length + 1) * LEADING;
/** @type {(node: TreeNode) => number} */
const ownSpan = (node) => Math.max(widthOf(node.label), widthOf(`↑${node.badge ?? ""}`)) + SPACE;

/** @type {(node: TreeNode, moment: Moment) => string} */
function stateOf(node, { position, frames }) {
  if (node.start > position) return "future";
  if (node === frames.at(-1)?.node || (node.start === position && position > 0)) return "running";
  return (node.end ?? Infinity) > position ? "waiting" : "returned";
}

/** @type {(node: TreeNode, moment: Moment, folded: string, x: number, y: number) => Element} */
function nodeShape(node, moment, folded, x, y) {
  const [width, height] = [widthOf(node.label), heightOf(node)];
  const fault = story.fault && story.beats[story.fault.position - 1];
  const blame = fault && fault.call > 0 && story.nodes[fault.call] === node ? "blamed" : "";
  const classes = `node ${node.kind} ${stateOf(node, moment)} ${blame}`;
  const shape = svg(
    "g",
    { class: classes, transform: `translate(${x} ${y})`, "data-start": node.start },
    svg("title", {}, callText(node)),
    svg("rect", { x: -width / 2, width, height }),
    ...node.label.split("\n").map((line, row) => svg("text", { y: (row + 1) * LEADING }, line)),
  );
  if (node.badge && (node.end ?? Infinity) <= moment.position) {
    shape.append(svg("text", { class: "result", y: -9 }, `↑${node.badge}`));
  }
  if (folded) shape.append(svg("text", { class: "folded", y: height + 9 }, folded));
  return shape;
}
