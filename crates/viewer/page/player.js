// The controls, and the one function that shows a position.

import { byId, clamp, counted, html } from "./dom.js";
import { drawGrid } from "./grid.js";
import { drawPegs } from "./pegs.js";
import { drawStacks, reserveStacks } from "./stacks.js";
import { afterCall, momentAt } from "./story.js";
import { drawTree, isDrawnWhole } from "./tree.js";

/** @type {import("./story.js").Story} */
const story = JSON.parse(byId("story").textContent ?? "");
const last = story.beats.length;
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const hasCalls = story.beats.some((beat) => beat.kind === "call");
const hasBoards = story.nodes.some((node) => node.board);
const changes = story.beats.flatMap((beat) => beat.changes).filter((change) => change !== "pop");

const NOTHING_RECORDED = "Nothing was recorded. Put #[trace::traced] on a function to see its calls.";

let position = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} Set while playing. */
let timer;

/** @param {number} target */
function show(target) {
  const glides = target === position + 1 && !matchMedia("(prefers-reduced-motion)").matches;
  position = clamp(target, 0, last);
  const moment = momentAt(story, position);

  if (story.puzzle?.shape === "pegs") {
    drawPegs(byId("puzzle"), story.puzzle, moment, glides ? Math.min(450, +speed.value) : 0);
  } else if (story.puzzle) {
    byId("puzzle-view").textContent = drawGrid(byId("puzzle"), story.puzzle, moment);
  }
  drawStacks(story, moment);
  if (hasCalls) drawTree(story, moment);

  const opening = last > 0 ? "Press Play, or go forward a step at a time." : NOTHING_RECORDED;
  byId("kind").textContent = byId("beat").className = moment.beat?.kind ?? "start";
  byId("text").textContent = moment.beat?.text ?? opening;
  byId("position").textContent = `${position.toLocaleString("en")} / ${last.toLocaleString("en")}`;
  slider.value = `${position}`;
  for (const id of ["first", "back"]) byId(id).ariaDisabled = `${position === 0}`;
  for (const id of ["forward", "over", "last"]) byId(id).ariaDisabled = `${position === last}`;
}

function pause() {
  clearTimeout(timer);
  timer = undefined;
  byId("play").textContent = "Play";
  byId("beat").ariaLive = "polite";
}

function play() {
  byId("play").textContent = "Pause";
  byId("beat").ariaLive = "off";
  show(position === last ? 0 : position + 1);
  if (position === last) pause();
  else timer = setTimeout(play, +speed.value);
}

/** @param {number} target */
function go(target) {
  pause();
  show(target);
}

/** @type {Record<string, () => void>} By the id of the button. */
const ACTIONS = {
  first: () => go(0),
  back: () => go(position - 1),
  play: () => (timer === undefined ? play() : pause()),
  forward: () => go(position + 1),
  over: () => go(afterCall(story, position)),
  last: () => go(last),
};

/** @type {Record<string, string>} */
const KEYS = { home: "first", arrowleft: "back", " ": "play", arrowright: "forward", o: "over", end: "last" };

function listen() {
  for (const [id, action] of Object.entries(ACTIONS)) {
    byId(id).addEventListener("click", (event) => {
      action();
      // After a click, Space still means play or pause. After Tab it presses the button.
      if (event.detail > 0) byId(id).blur();
    });
  }
  slider.addEventListener("input", () => go(+slider.value));
  byId("tree").addEventListener("click", ({ target }) => {
    const start = target instanceof Element && target.closest(".node")?.getAttribute("data-start");
    if (start) go(+start);
  });
  addEventListener("resize", () => {
    reserveStacks(story);
    show(position);
  });
  addEventListener("keydown", (event) => {
    const action = ACTIONS[KEYS[event.key.toLowerCase()]];
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (!action || modified || pressesButton || event.target === speed) return;
    event.preventDefault();
    action();
  });
}

function fillIn() {
  const { title, counts, stopped, truncated, signature } = story;
  document.title = `${title} · Recursion Lab`;
  byId("title").textContent = title;
  byId("counts").textContent = hasCalls
    ? `${counted(counts.calls, "call")}, at most ${counts.depth.toLocaleString("en")} deep`
    : "";
  slider.max = `${last}`;
  if (signature && !hasBoards) {
    byId("signature").textContent = `each box is a call of ${signature}`;
  }
  byId("stopped").append(html("b", {}, "✗ Stopped: "), stopped ?? "");
  byId("truncated").append(
    `The run went on, but this page holds only its first ${counted(last, "step")}. ` +
      (stopped === null ? "Try a smaller input to see all of it." : "Look for what repeats."),
  );
  byId("puzzle-key").append(...tileKey(), html("span", { id: "puzzle-view" }));

  const present = {
    stopped: stopped !== null,
    truncated,
    pair: story.paired,
    "puzzle-panel": story.puzzle !== null,
    "calls-panel": hasCalls,
    "frames-panel": changes.some((change) => "push" in change),
    "tree-panel": hasCalls,
    "key-result": story.nodes.some((node) => node.result),
    "key-future": isDrawnWhole(story),
    "key-folded": !isDrawnWhole(story),
  };
  for (const [id, isPresent] of Object.entries(present)) byId(id).hidden = !isPresent;

  // A deep and narrow tree stands beside the stack, and a bushy one takes more of the width.
  const leaves = story.nodes.filter((node) => node.children.length === 0).length;
  const isTiled = story.puzzle?.shape === "grid" && !hasBoards;
  const isWide = leaves * 4 > story.nodes.length && counts.depth < 13;
  const isBushy = isWide && leaves > (isTiled ? 3 : 0) && hasCalls;
  byId("panels").classList.toggle("bushy", isBushy);
  byId("panels").classList.toggle("tiled", isTiled);
  byId("panels").classList.toggle("boards", hasBoards);
  reserveStacks(story);
}

/** Explains the unmarked tiles that this run paints. */
function tileKey() {
  const tiles = changes.flatMap((change) => ("paint" in change ? [change.paint.tile] : []));
  return Object.entries({ chosen: "● on the path", visited: "× visited, and left" })
    .filter(([look]) => tiles.some((tile) => tile.look === look && !tile.mark))
    .map(([, meaning]) => html("span", {}, meaning));
}

/** Inside another page, such as the book, the frame grows to hold this one. */
function fitFrame() {
  const frame = /** @type {HTMLElement | null} */ (window.frameElement);
  if (!frame) return;
  const fit = () => (frame.style.height = `${document.documentElement.offsetHeight + 4}px`);
  new ResizeObserver(fit).observe(document.body);
}

fillIn();
listen();
fitFrame();
show(story.opening);
