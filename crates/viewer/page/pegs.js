// Draws pegs and their disks.

import { filled, svg } from "./dom.js";

/** @import { Moment, Pegs } from "./story.js" */

const PEG_SPACING = 130;

/**
 * The disk that has just moved flies there from its last peg, taking `flight` milliseconds.
 * @type {(picture: Element, puzzle: Pegs, moment: Moment, flight: number) => void}
 */
export function drawPegs(picture, { names, disks: numbers }, { pegs, moved, beat }, flight) {
  const disks = numbers.length;
  const numberOf = (/** @type {number} */ size) => numbers[size - 1];
  const thickness = Math.min(22, 200 / Math.max(disks, 1));
  const floor = thickness * Math.max(disks, 3) + 50;
  const width = PEG_SPACING * names.length;
  const middle = (/** @type {number} */ peg) => PEG_SPACING * (peg + 0.5);
  const top = (/** @type {number} */ level) => floor - thickness * (level + 1);

  const parts = [svg("rect", { class: "peg", x: 2, y: floor, width: width - 4, height: 6, rx: 3 })];
  for (const [peg, name] of names.entries()) {
    const x = middle(peg);
    parts.push(
      svg("rect", { class: "peg", x: x - 3, y: 32, width: 6, height: floor - 28, rx: 3 }),
      svg("text", { class: "peg-name", x, y: floor + 22 }, name),
    );
  }
  for (const [peg, tower] of pegs.entries()) {
    for (const [level, disk] of tower.entries()) {
      const state = disk !== moved ? "" : beat?.kind === "wrong" ? "wrong" : "moved";
      const shape = diskShape(numberOf(disk), 30 + (92 * disk) / Math.max(disks, 3), thickness, state);
      shape.setAttribute("transform", `translate(${middle(peg)} ${top(level)})`);
      parts.push(shape);

      const from = disk === moved ? leftPeg(beat?.changes ?? []) : undefined;
      if (from === undefined || flight === 0) continue;
      const [x0, y0, x1, y1] = [middle(from), top(pegs[from].length), middle(peg), top(level)];
      const route = [`${x0}px,${y0}px`, `${x0}px,4px`, `${x1}px,4px`, `${x1}px,${y1}px`];
      const transform = route.map((point) => `translate(${point})`);
      shape.animate({ transform }, { duration: flight, easing: "ease-in-out" });
    }
  }
  const words = names.map((name, peg) => `${name}: [${pegs[peg].map(numberOf).join(", ")}]`).join(" ");
  filled(picture, { viewBox: `0 0 ${width} ${floor + 36}`, "aria-label": words }, parts);
}

/** @type {(disk: number, width: number, height: number, state: string) => Element} */
function diskShape(disk, width, height, state) {
  const body = svg("rect", { x: -width / 2, width, height: height - 1, rx: height / 2.4 });
  const number = svg("text", { y: height / 2 }, height < 14 ? "" : `${disk}`);
  return svg("g", { class: `disk ${state}` }, body, number);
}

/** @param {import("./story.js").Change[]} changes */
function leftPeg(changes) {
  return changes.find((change) => change !== "pop" && "shift" in change)?.shift.from;
}
