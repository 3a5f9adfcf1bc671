// The story as src/story/ writes it, and how things stand at a position in it.

/**
 * @typedef {"call" | "line" | "return" | "step" | "undo" | "prune" | "wrong"} Kind
 * @typedef {[x: number, y: number, width: number, height: number]} Rect
 * @typedef {{ form: string, rect: Rect, text: string }} Shape
 * @typedef {{ pieces: [number, Shape][], rings: Shape[], words: string }} Redraw
 * @typedef {{ view: Rect, layers: { form: string, rects: Rect[] }[], labels: Shape[],
 *   start: Redraw }} Picture
 * @typedef {{ name: string, value: string }} Local
 * @typedef {{ kind: Kind, text: string, call: number, line?: number, locals?: Local[],
 *   redraw?: Redraw }} Beat
 * @typedef {{ kind: Kind, label: string, result: string | null, badge: string | null,
 *   chosen: boolean, parent: number, children: number[], depth: number, start: number,
 *   end: number | null }} TreeNode
 * @typedef {{ text: string, start: number, end: number | null }} Stay
 * @typedef {{ line: number, evidence: string }} Place
 *
 * @typedef {object} Story
 * @property {string} title
 * @property {{ path: string, text: string } | null} source
 * @property {Picture | null} picture
 * @property {TreeNode[]} nodes
 * @property {Beat[]} beats
 * @property {Stay[]} stack
 * @property {Stay[]} frontier
 * @property {string | null} signature
 * @property {{ calls: number, steps: number, depth: number }} counts
 * @property {boolean} paired
 * @property {number | null} cut
 * @property {{ text: string, places: Place[] } | null} failure
 * @property {{ position: number, advice: string } | null} fault
 * @property {number} opening
 *
 * @typedef {object} Frame An open call.
 * @property {TreeNode} node
 * @property {Beat | undefined} visit Its latest line, if lines are known.
 * @property {Beat | undefined} before The line before that, if it has only just come to this one.
 * @property {TreeNode[]} answers Its calls that have just given it a result.
 *
 * @typedef {object} Moment
 * @property {number} position How many beats have happened.
 * @property {Beat | undefined} beat The last of them.
 * @property {Frame[]} frames Outermost first. One that is just returning is still among them.
 * @property {boolean} isFolded Whether it lies past the cut.
 * @property {boolean} isFault
 */

import { byId } from "./dom.js";

/** @type {Story} */
export const story = JSON.parse(byId("story").textContent ?? "");

/** For each call, the positions at which it comes to a line. */
const VISITS = story.nodes.map(() => /** @type {number[]} */ ([]));
story.beats.forEach((beat, index) => beat.line && VISITS[beat.call].push(index + 1));

/** @type {(position: number) => Moment} */
export function momentAt(position) {
  const beat = story.beats[position - 1];
  const isFolded = position > (story.cut ?? Infinity);
  const frames = [];
  for (let call = beat?.call ?? 0; call !== 0; call = story.nodes[call].parent) {
    frames.push(frameAt(story.nodes[call], isFolded ? [] : VISITS[call], position));
  }
  const isFault = position === story.fault?.position;
  return { position, beat, frames: frames.toReversed(), isFolded, isFault };
}

/** @type {(node: TreeNode, visits: number[], position: number) => Frame} */
function frameAt(node, visits, position) {
  const latest = visits.findLastIndex((visit) => visit <= position);
  const before = visits[latest] === position ? visits[latest - 1] : undefined;
  // A result stays in sight until the statement that asked for it has had its effect.
  const since = before ?? visits[latest] ?? position - 1;
  const answers = node.children
    .map((child) => story.nodes[child])
    .filter(({ result, end }) => result !== null && end !== null && since < end && end <= position);
  const beatAt = (/** @type {number | undefined} */ at) => (at ? story.beats[at - 1] : undefined);
  return { node, visit: beatAt(visits[latest]), before: beatAt(before), answers };
}

/** @type {(node: TreeNode) => string} */
export const callText = (node) => story.beats[node.start - 1]?.text ?? node.label;

/**
 * The nearest position in a direction whose beat is wanted, or else that end of the story.
 * @type {(position: number, direction: 1 | -1, isWanted: (beat: Beat) => boolean) => number}
 */
export function seek(position, direction, isWanted) {
  let next = position + direction;
  while (story.beats[next - 1] && !isWanted(story.beats[next - 1])) next += direction;
  return next;
}

/**
 * The call that is running at a position. After a return, that is the caller.
 * @type {(position: number) => number}
 */
export function runningAt(position) {
  const beat = story.beats[position - 1];
  return beat?.kind === "return" ? story.nodes[beat.call].parent : (beat?.call ?? 0);
}

/** @type {(call: number) => number} */
export const endOf = (call) => story.nodes[call].end ?? story.beats.length;

/**
 * Where "over" lands: by line, on the running call's next line; otherwise on the return of
 * the call that has just begun, or is about to.
 * @type {(position: number, byLine: boolean) => number}
 */
export function over(position, byLine) {
  const [beat, running] = [story.beats[position - 1], runningAt(position)];
  if (beat?.kind === "call") return endOf(running);
  if (byLine && running !== 0) {
    return seek(position, 1, ({ call, kind }) => call === running && ["line", "return"].includes(kind));
  }
  const next = seek(position, 1, ({ kind }) => kind !== "line");
  return story.beats[next - 1]?.kind === "call" ? endOf(runningAt(next)) : next;
}
