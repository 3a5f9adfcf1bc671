// Draws the call stack and the explicit stack, each with its newest frame on top.

import { byId, counted, html } from "./dom.js";

/** @import { Kind, Moment, Story } from "./story.js" */

/** A taller stack shows its top and its bottom, and says how much lies between. */
const TALLEST_STACK = 11;

/**
 * Makes room for each stack at its tallest, so that the page keeps still as they grow.
 * @param {Story} story
 */
export function reserveStacks({ beats, counts }) {
  const frames = [];
  let [height, tallest] = [0, 0];
  for (const change of beats.flatMap((beat) => beat.changes)) {
    if (change === "pop") height -= 1;
    else if ("push" in change) {
      frames.push(change.push);
      tallest = Math.max(tallest, (height += 1));
    }
  }
  const texts = (/** @type {Kind} */ kind) =>
    beats.filter((beat) => beat.kind === kind).map((beat) => beat.text);
  reserveStack("calls", counts.depth, longest(texts("call")), longest(texts("return")));
  reserveStack("frames", tallest, longest(frames), "");
}

/** @type {(texts: string[]) => string} */
const longest = (texts) => texts.reduce((a, b) => (b.length > a.length ? b : a), "");

/**
 * Frames wrap as the page's width has it, so the only way to know their height is to try.
 * @type {(id: string, height: number, frame: string, top: string) => void}
 */
function reserveStack(id, height, frame, top) {
  const stack = byId(id);
  const frames = Array(Math.min(height, TALLEST_STACK)).fill(frame);
  drawStack(id, [...frames.slice(1), longest([frame, top])], "running");
  Object.assign(stack.style, { minHeight: "", flex: "none" });
  Object.assign(stack.style, { minHeight: `${stack.offsetHeight}px`, flex: "" });
}

/** @type {(story: Story, moment: Moment) => void} */
export function drawStacks({ beats }, { calls, frames, beat }) {
  const returning = beat?.kind === "return";
  const texts = calls.map((call) => beats[call.start - 1].text);
  if (returning) texts[texts.length - 1] = beat.text;
  drawStack("calls", texts, returning ? "returning" : beat?.kind === "wrong" ? "wrong" : "running");
  drawStack("frames", frames, "running");
}

/** @type {(id: string, frames: string[], topState: string) => void} */
function drawStack(id, frames, topState) {
  const top = frames.length - 1;
  const hidden = Math.max(0, frames.length - TALLEST_STACK + 1);
  const frame = (/** @type {number} */ level) =>
    html("li", { class: level === top ? topState : "waiting" }, frames[level]);

  const items = [];
  for (let level = top; level >= 0; level--) {
    if (hidden > 1 && level === hidden) {
      items.push(html("li", { class: "gap" }, `⋮ ${counted(hidden, "more frame")}`), frame(0));
      break;
    }
    items.push(frame(level));
  }
  if (items.length === 0) items.push(html("li", { class: "gap" }, "empty"));
  byId(id).replaceChildren(...items);
  byId(`${id}-size`).textContent = counted(frames.length, "frame");
}
