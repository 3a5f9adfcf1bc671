// The story as src/story.rs writes it, and how things stand at a position in it.

/**
 * @typedef {"call" | "return" | "step" | "undo" | "prune" | "wrong"} Kind
 * @typedef {"empty" | "wall" | "given" | "chosen" | "visited"} Look
 * @typedef {{ mark: string | null, look: Look }} Tile
 * @typedef {{ shape: "pegs", names: string[], disks: number[], start: number }} Pegs
 * @typedef {{ columns: number, block: number | null, looks: string,
 *   marks: Record<number, string> }} Grid
 * @typedef {"pop" | { push: string } | { shift: { from: number, to: number } }
 *   | { paint: { index: number, tile: Tile } }} Change
 * @typedef {{ kind: Kind, text: string, call: number, changes: Change[] }} Beat
 * @typedef {{ kind: Kind, label: string, board: Grid | null, result: string | null,
 *   parent: number, children: number[], depth: number, start: number,
 *   end: number | null }} TreeNode
 *
 * @typedef {object} Story
 * @property {string} title
 * @property {Pegs | (Grid & { shape: "grid" }) | null} puzzle
 * @property {TreeNode[]} nodes
 * @property {Beat[]} beats
 * @property {string | null} signature
 * @property {{ calls: number, steps: number, depth: number }} counts
 * @property {boolean} paired
 * @property {boolean} truncated
 * @property {string | null} stopped
 * @property {number} opening
 *
 * @typedef {object} Moment
 * @property {number} position How many beats have happened.
 * @property {Beat | undefined} beat The last of them.
 * @property {TreeNode[]} calls The open calls, outermost first.
 * @property {string[]} frames The explicit stack, from the bottom up.
 * @property {number[][]} pegs The sizes of each peg's disks, from the bottom up.
 * @property {Map<number, Tile>} painted
 * @property {number | undefined} focus The tile that was painted last.
 * @property {Map<number, Tile | undefined>} replaced What the last beat painted over.
 * @property {number | undefined} moved The disk that the last beat moved.
 */

/** @type {(story: Story, position: number) => Moment} */
export function momentAt({ puzzle, nodes, beats }, position) {
  const beat = beats[position - 1];
  /** @type {Moment} */
  const moment = {
    position,
    beat,
    calls: [],
    frames: [],
    pegs: puzzle?.shape === "pegs" ? startingPegs(puzzle) : [],
    painted: new Map(),
    focus: undefined,
    replaced: new Map(),
    moved: undefined,
  };
  for (const past of beats.slice(0, position)) {
    for (const change of past.changes) applyChange(moment, change, past === beat);
  }
  for (let call = beat?.call ?? 0; call !== 0; call = nodes[call].parent) {
    moment.calls.push(nodes[call]);
  }
  moment.calls.reverse();
  return moment;
}

/** @param {Pegs} pegs */
function startingPegs({ names, disks, start }) {
  const tower = disks.map((_, level) => disks.length - level);
  return names.map((_, peg) => (peg === start ? tower : []));
}

/** @type {(moment: Moment, change: Change, isLatest: boolean) => void} */
function applyChange(moment, change, isLatest) {
  if (change === "pop") {
    moment.frames.pop();
  } else if ("push" in change) {
    moment.frames.push(change.push);
  } else if ("paint" in change) {
    const { index, tile } = change.paint;
    if (isLatest) moment.replaced.set(index, moment.painted.get(index));
    moment.painted.set(index, tile);
    moment.focus = index;
  } else {
    const onto = moment.pegs[change.shift.to];
    const disk = onto && moment.pegs[change.shift.from]?.pop();
    if (disk) onto.push(disk);
    if (isLatest) moment.moved = disk;
  }
}

/**
 * Where "step over" lands: on the return of the call that has just begun, or is about to.
 * @type {(story: Story, position: number) => number}
 */
export function afterCall({ nodes, beats }, position) {
  const call = [beats[position - 1], beats[position]].find((beat) => beat?.kind === "call");
  return call ? (nodes[call.call].end ?? beats.length) : position + 1;
}
