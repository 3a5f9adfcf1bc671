// Fills in what never changes, and shares the screen among the panels that the run needs.

import { byId, counted, html } from "./dom.js";
import { setPicture } from "./picture.js";
import { reveal, setSource } from "./source.js";
import { story } from "./story.js";

const hasCalls = story.beats.some((beat) => beat.kind === "call");
/** A loop's one call makes no tree. */
export const hasTree = hasCalls && story.nodes.length > 2;
export const hasLines = story.beats.some((beat) => beat.kind === "line");

/** What the tiles without a mark mean, by their form. */
const TILE_KEY = { trail: "• on the path", visited: "× visited", frontier: "○ frontier" };

export function layOut() {
  const { title, counts, source, picture, failure, fault, cut, signature } = story;
  document.title = `${title} · Recursion Lab`;
  byId("title").textContent = byId("title").title = title;
  if (counts.calls > 0) {
    const depth = counts.depth.toLocaleString("en");
    byId("counts").textContent = `${counted(counts.calls, "call")}, at most ${depth} deep`;
  }
  byId("signature").textContent = signature && `each box is a call of ${signature}`;
  byId("cut").textContent =
    `This run is too long to show whole. After ${counted(cut ?? 0, "step")}, only the outer ` +
    "calls and their results are kept. Try a smaller input to see all of it.";
  byId("failure-text").textContent = failure?.text.trimEnd() ?? "";
  byId("advice").textContent = fault?.advice ?? "";
  for (const { line, evidence } of failure?.places ?? []) {
    const link = html("button", { class: "link" }, `Line ${line}`);
    link.addEventListener("click", () => reveal(line));
    byId("places").append(html("li", {}, link, " ", evidence));
  }
  if (source) {
    byId("path").textContent = source.path;
    setSource(source.text, failure?.places ?? []);
  }
  if (picture) setPicture(picture);
  const forms = new Set(story.beats.flatMap(({ redraw }) => redraw?.pieces.map(([, it]) => it.form) ?? []));
  for (const [form, meaning] of Object.entries(TILE_KEY)) {
    if (forms.has(form)) byId("puzzle-key").append(html("span", {}, meaning));
  }

  const present = {
    failure: failure !== null,
    cut: cut !== null,
    pair: story.paired,
    grain: hasLines,
    "source-panel": source !== null,
    "puzzle-panel": picture !== null,
    "calls-panel": hasCalls,
    "frames-panel": story.stack.length > 0,
    "frontier-panel": story.frontier.length > 0,
    stacks: hasCalls || story.stack.length + story.frontier.length > 0,
    "tree-panel": hasTree,
    "key-chosen": story.nodes.some((node) => node.chosen),
  };
  for (const [id, isPresent] of Object.entries(present)) byId(id).hidden = !isPresent;
  byId("views").className = `${treeShape()} ${puzzleShape()}`;
}

/** A bushy tree needs width, and a thin one height. */
function treeShape() {
  if (!hasTree) return "no-tree";
  const leaves = story.nodes.filter((node) => node.children.length === 0).length;
  return leaves > 3 && leaves * 4 > story.nodes.length && story.counts.depth < 13 ? "bushy" : "thin";
}

function puzzleShape() {
  if (!story.picture) return "no-puzzle";
  if (story.nodes.some((node) => node.label.includes("\n"))) return "board";
  return story.picture.layers.some(({ form }) => form === "rule") ? "tiles" : "pieces";
}
