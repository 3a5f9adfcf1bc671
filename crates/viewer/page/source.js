// Shows the source, and marks the lines on which the open calls stand.

import { byId, html } from "./dom.js";

/** @import { Moment, Place, TreeNode } from "./story.js" */

const KEYWORDS =
  "as break const continue else enum false fn for if impl in let loop match mod move mut pub ref " +
  "return self Self static struct trait true type use where while";

/** Each group is the class of what it matches. */
const TOKENS = new RegExp(
  [
    String.raw`(?<comment>//.*|/\*[^]*?\*/|#!?\[.*\])`,
    String.raw`(?<literal>"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\])'|\b\d\w*)`,
    String.raw`(?<keyword>\b(?:${KEYWORDS.replaceAll(" ", "|")})\b)`,
    String.raw`\w+|\s+|[^]`,
  ].join("|"),
  "gu",
);

/** @type {Element[]} */
const sourceLines = [];

/** @type {(text: string, places: Place[]) => void} */
export function setSource(text, places) {
  const codes = [html("code", {})];
  for (const { 0: token, groups = {} } of text.replaceAll("\r\n", "\n").trimEnd().matchAll(TOKENS)) {
    const kind = Object.keys(groups).find((name) => groups[name]);
    for (const [index, piece] of token.split("\n").entries()) {
      if (index > 0) codes.push(html("code", {}));
      codes.at(-1)?.append(kind ? html("span", { class: kind }, piece) : piece);
    }
  }
  for (const [index, code] of codes.entries()) {
    code.normalize();
    // The rest of a long line hangs under its start.
    const style = `--indent: ${(code.textContent ?? "").search(/\S|$/)}ch`;
    const line = html("li", { "data-line": index + 1, style }, code, html("span", { class: "notes" }));
    sourceLines.push(byId("source").appendChild(line));
  }
  for (const { line, evidence } of places) {
    sourceLines[line - 1]?.append(html("p", { class: "evidence" }, evidence));
  }
}

/** @param {Moment} moment */
export function markSource({ frames, beat, isFault }) {
  for (const line of byId("source").querySelectorAll("li[class]")) {
    line.removeAttribute("class");
    line.children[1].replaceChildren();
  }
  /** @type {(number: number | undefined, state: string, ...notes: Element[]) => void} */
  function mark(number, state, ...notes) {
    const line = sourceLines[(number ?? 0) - 1];
    line?.classList.add(state);
    line?.children[1].append(...notes);
  }

  const [top, caller] = [frames.at(-1), frames.at(-2)];
  const isReturning = beat?.kind === "return";
  /** @type {Map<number | undefined, number>} */
  const waiting = new Map();
  for (const { visit } of frames.slice(0, isReturning ? -2 : -1)) {
    waiting.set(visit?.line, (waiting.get(visit?.line) ?? 0) + 1);
  }
  for (const [line, count] of waiting) {
    mark(line, "waiting", html("span", { class: "count" }, `${count} waiting`));
  }

  const running = isReturning && caller ? caller : top;
  if (isReturning) mark(top?.visit?.line, "returning");
  mark(running?.visit?.line, "running");
  // A call that is wrong from its start was made so by its caller's line. A wrong result may come from any line.
  const culprit = isFault ? ((beat?.kind === "call" && caller) || top) : undefined;
  if (!isReturning) mark(culprit?.visit?.line, "wrong");
  const answers = running?.answers ?? [];
  if (answers.length > 0) mark((running?.before ?? running?.visit)?.line, "answered", ...answers.map(answerOf));
  reveal((culprit ?? running)?.visit?.line);
}

/**
 * A result, as it arrives at its call.
 * @param {TreeNode} call
 */
export const answerOf = ({ result }) => html("span", { class: "answer" }, `← ${result}`);

/**
 * Scrolls only the source, and only if the line is out of sight.
 * @param {number | undefined} number
 */
export function reveal(number) {
  const line = sourceLines[(number ?? 0) - 1]?.getBoundingClientRect();
  const frame = byId("source").getBoundingClientRect();
  if (!line || (line.top > frame.top + 8 && line.bottom < frame.bottom - 8)) return;
  byId("source").scrollTop += (line.top + line.bottom - frame.top - frame.bottom) / 2;
}
