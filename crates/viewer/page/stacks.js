// Draws the call stack, the solver's own stack and the frontier. What comes next is on top.

import { byId, counted, html } from "./dom.js";
import { answerOf } from "./source.js";
import { callText, story } from "./story.js";

/** @import { Frame, Local, Moment, Stay } from "./story.js" */

/** A longer list shows its top and its bottom, and says how much lies between. */
const LONGEST_LIST = 40;

/** @param {Moment} moment */
export function drawStacks({ position, frames, beat, isFault }) {
  const top = isFault ? "wrong" : beat?.kind === "return" ? "returning" : "running";
  drawList("calls", "frame", frames.toReversed(), (frame, age) =>
    frameItem(frame, age ? "waiting" : top, position),
  );

  /** @param {Stay} stay */
  const isThere = ({ start, end }) => start <= position && position < (end ?? Infinity);
  /** @type {(stay: Stay, place: number) => Element} */
  const item = ({ text }, place) => html("li", { class: place ? "waiting" : "running" }, text);
  drawList("frames", "frame", story.stack.filter(isThere).toReversed(), item);
  // The run does not show in what order those that are never reached would have come.
  drawList("frontier", "square", story.frontier.filter(isThere), (stay, place) =>
    stay.end ? item(stay, place) : html("li", { class: "future", title: "Not reached in this run" }, stay.text),
  );
}

/** @type {<T>(id: string, noun: string, all: T[], draw: (item: T, place: number) => Element) => void} */
function drawList(id, noun, all, draw) {
  const items = all.slice(0, LONGEST_LIST).map(draw);
  const hidden = all.length - LONGEST_LIST;
  if (hidden > 0) {
    const gap = html("li", { class: "gap" }, `⋮ ${(hidden + 1).toLocaleString("en")} more`);
    items.splice(-2, 2, gap, draw(all[all.length - 1], all.length - 1));
  }
  if (items.length === 0) items.push(html("li", { class: "gap" }, "empty"));
  byId(id).replaceChildren(...items);
  byId(id).scrollTop = 0;
  byId(`${id}-size`).textContent = counted(all.length, noun);
}

/** @type {(frame: Frame, state: string, position: number) => Element} */
function frameItem({ node, visit, before, answers }, state, position) {
  const call = callText(node);
  // Where the variables are known, the arguments are among them.
  const parts = [html("b", { title: call }, visit ? call.slice(0, call.indexOf("(")) : call)];
  if (visit) parts.push(html("small", {}, `line ${visit.line}`));
  if (node.end === position && node.result !== null) {
    parts.push(html("span", { class: "answer" }, `returns ${node.result}`));
  }
  const locals = visit?.locals ?? [];
  parts.push(...localsOf(locals, before ? (before.locals ?? []) : locals));
  parts.push(...answers.map(answerOf));
  return html("li", { class: state }, ...parts.flatMap((part) => [part, " "]));
}

/**
 * A list of lists has a line for each, and its columns in line.
 * @param {string} value
 */
function inRows(value) {
  if (!/^\[\[[^"'({]*\], \[[^"'({]*$/.test(value)) return value;
  const item = /[^\s,[\]]+/g;
  const width = Math.max(...(value.match(item) ?? []).map(({ length }) => length));
  return html("pre", { tabindex: 0 }, value.replace(item, (text) => text.padStart(width)).replaceAll("], [", "],\n ["));
}

/**
 * A frame's variables, marked where they differ from those `before` its last statement.
 * @type {(locals: Local[], before: Local[]) => Element[]}
 */
function localsOf(locals, before) {
  /** @type {(list: Local[], name: string) => Local[]} */
  const named = (list, name) => list.filter((local) => local.name === name);
  /** @type {(local: Local, state: string, note: string) => Element} */
  const chip = ({ name, value }, state, note) =>
    html("span", { class: `local ${state}` }, `${name} = `, inRows(value), note && html("i", {}, ` ${note}`));

  return locals.flatMap((local) => {
    const [now, then] = [named(locals, local.name), named(before, local.name)];
    const old = then[now.indexOf(local)];
    if (local !== now.at(-1)) return chip(local, "shadowed", "shadowed");
    if (!old) return chip(local, "changed", "new");
    if (old.value !== local.value) return chip(local, "changed", old.value.length < 12 ? `was ${old.value}` : "changed");
    // When a variable that shadowed this one goes, its value goes with it.
    return [chip(local, "", ""), ...then.slice(now.length).map((gone) => chip(gone, "gone", "gone"))];
  });
}
