// Draws the call tree: all of it if it is small, or else the part around the running call.

import { byId, filled, svg } from "./dom.js";
import { TILE, boardShapes } from "./grid.js";

/** @import { Moment, Story, TreeNode } from "./story.js" */
/** @typedef {{ node: TreeNode, span: number, children: Branch[], folded: number }} Branch */

const LARGEST_WHOLE_TREE = 130;
/** How much of a larger tree is drawn: levels above the running call, and calls under one. */
const [LEVELS_ABOVE, SIBLINGS] = [7, 10];
const [LETTER, BOX, BOARD, SPACE, EDGE] = [7.3, 24, 42, 6, 26];

/** @param {Story} story */
export const isDrawnWhole = (story) => story.nodes.length <= LARGEST_WHOLE_TREE;

/** @type {(story: Story, moment: Moment) => void} */
export function drawTree(story, moment) {
  const root = branchOf(topNode(story, moment), story, moment);
  const rise = (story.nodes.some((node) => node.board) ? BOARD : BOX) + EDGE;
  const [edges, boxes] = /** @type {Element[][]} */ ([[], []]);
  let [bottom, focus] = [0, [0, 0]];

  /** @type {(branch: Branch, left: number, y: number) => number} */
  function place({ node, span, children, folded }, left, y) {
    let next = left + (span - total(children)) / 2;
    const xs = children.map((child) => place(child, (next += child.span) - child.span, y + rise));
    const middle = xs.length > 0 ? (xs[0] + xs[xs.length - 1]) / 2 : left + span / 2;
    const margin = ownSpan(node) / 2;
    const x = Math.max(left + margin, Math.min(middle, left + span - margin));

    for (const [index, child] of children.entries()) {
      const [from, to] = [y + heightOf(node), y + rise];
      const d = `M${x} ${from}C${x} ${to - 12} ${xs[index]} ${from + 4} ${xs[index]} ${to}`;
      edges.push(svg("path", { class: `edge ${child.node.kind} ${stateOf(child.node, moment)}`, d }));
    }
    boxes.push(nodeShape(story, moment, { node, span, children, folded }, x, y));
    if (node === moment.calls.at(-1) || moment.calls.length === 0) focus = [x, y];
    bottom = Math.max(bottom, y + rise - 6);
    return x;
  }
  const x = place(root, 0, 20);
  if (root.node.depth > 1) edges.push(svg("path", { class: "edge above", d: `M${x} 0V20` }));

  // A tree that is a little too wide shrinks to fit. A much wider one scrolls.
  const frame = byId("tree-window");
  const scale = Math.max(0.8, Math.min(1.2, frame.clientWidth / root.span));
  const size = { width: Math.floor(root.span * scale), height: bottom * scale };
  filled(byId("tree"), { viewBox: `0 0 ${root.span} ${bottom}`, ...size }, [...edges, ...boxes]);
  frame.scrollTo(
    focus[0] * scale - frame.clientWidth / 2,
    focus[1] * scale - frame.clientHeight / 2,
  );
}

/** @type {(story: Story, moment: Moment) => TreeNode} */
function topNode(story, { calls, position }) {
  if (!isDrawnWhole(story) && calls.length > LEVELS_ABOVE + 1) {
    return calls[calls.length - 1 - LEVELS_ABOVE];
  }
  const [program, first] = story.nodes;
  const outermost = program.children.map((child) => story.nodes[child]);
  const isDemo = outermost.length > 3 && outermost.every((node) => node.kind === "call");
  // Of many separate recursions, one is enough at a time.
  if (isDemo) return outermost.findLast((node) => node.start <= position) ?? first;
  return outermost.length === 1 ? first : program;
}

/** @type {(node: TreeNode, story: Story, moment: Moment) => Branch} */
function branchOf(node, story, moment) {
  let shown = node.children.map((child) => story.nodes[child]);
  let folded = 0;
  if (!isDrawnWhole(story)) {
    const isOpen = (node.end ?? Infinity) >= moment.position;
    shown = isOpen ? shown.filter((child) => child.start <= moment.position).slice(-SIBLINGS) : [];
    const inside = isOpen ? [] : story.beats.slice(node.start, node.end ?? 0);
    folded = inside.filter((beat) => beat.kind === "call").length;
  }
  const children = shown.map((child) => branchOf(child, story, moment));
  return { node, span: Math.max(ownSpan(node), total(children)), children, folded };
}

/** @type {(branches: Branch[]) => number} */
const total = (branches) => branches.reduce((sum, branch) => sum + branch.span, 0);
/** @type {(text: string) => number} */
const textWidth = (text) => [...text].length * LETTER + 10;
/** @type {(node: TreeNode) => number} */
const widthOf = (node) => (node.board ? BOARD : Math.max(BOX, textWidth(node.label)));
/** @type {(node: TreeNode) => number} */
const heightOf = (node) => (node.board ? BOARD : BOX);
/** @type {(node: TreeNode) => number} */
const ownSpan = (node) => Math.max(widthOf(node), textWidth(`↑${node.result ?? ""}`)) + SPACE;

/** @type {(node: TreeNode, moment: Moment) => string} */
function stateOf(node, { position, calls }) {
  if (node.start > position) return "future";
  if (node === calls.at(-1) || (node.start === position && position > 0)) return "running";
  return (node.end ?? Infinity) > position ? "waiting" : "returned";
}

/** @type {(story: Story, moment: Moment, branch: Branch, x: number, y: number) => Element} */
function nodeShape({ beats }, moment, { node, folded }, x, y) {
  const [width, height] = [widthOf(node), heightOf(node)];
  const shape = svg(
    "g",
    {
      class: `node ${node.kind} ${stateOf(node, moment)}`,
      transform: `translate(${x} ${y})`,
      "data-start": node.start,
    },
    svg("title", {}, beats[node.start - 1]?.text ?? node.label),
    svg("rect", { x: -width / 2, width, height, rx: node.kind === "call" ? 5 : 12 }),
  );
  if (node.board) {
    const side = Math.max(node.board.columns, node.board.looks.length / node.board.columns);
    const transform = `translate(${3 - BOARD / 2} 3) scale(${(BOARD - 6) / (side * TILE)})`;
    shape.append(svg("g", { class: "board", transform }, ...boardShapes(node.board)));
  } else {
    shape.append(svg("text", { y: height / 2 }, node.label));
  }
  if (node.result && (node.end ?? Infinity) <= moment.position) {
    shape.append(svg("text", { class: "result", y: -8 }, `↑${node.result}`));
  }
  if (folded > 0) shape.append(svg("text", { class: "folded", y: height + 10 }, `+${folded}`));
  return shape;
}
