// The controls, and the one function that shows a position.

import { byId, clamp } from "./dom.js";
import { hasLines, hasTree, layOut } from "./layout.js";
import { drawPicture } from "./picture.js";
import { markSource, reveal } from "./source.js";
import { drawStacks } from "./stacks.js";
import { endOf, momentAt, over, runningAt, seek, story } from "./story.js";
import { drawTree } from "./tree.js";

const NOTHING_RECORDED = "Nothing was recorded. Put #[trace::traced] on a function to see its calls.";
/** Milliseconds a step. */
const SPEEDS = Object.entries({ Slow: 1200, Steady: 550, Fast: 120, Fastest: 15 });

const last = story.beats.length;
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
let [position, speed, byLine] = [0, 1, hasLines];
/** @type {ReturnType<typeof setTimeout> | undefined} Set while playing. */
let timer;
/** After Tab, the arrows, Home and End scroll the panel that has the focus. After a click they step. */
let hasTabbed = false;

/** @param {number} target */
function show(target) {
  const glides = target === ahead(1) && !matchMedia("(prefers-reduced-motion)").matches;
  position = clamp(target, 0, last);
  const moment = momentAt(position);
  const { beat, isFault, isFolded } = moment;

  const opening = last > 0 ? "Press Play, or go forward a step at a time." : NOTHING_RECORDED;
  byId("kind").textContent = beat?.kind === "line" ? `line ${beat.line}` : (beat?.kind ?? "start");
  byId("beat").className = isFault ? "wrong" : (beat?.kind ?? "start");
  byId("text").textContent = beat?.text ?? opening;
  byId("position").textContent = `${position.toLocaleString("en")} / ${last.toLocaleString("en")}`;
  byId("verdict").classList.toggle("here", isFault);
  byId("panels").classList.toggle("folded", isFolded);
  slider.value = `${position}`;
  for (const id of ["first", "back"]) byId(id).ariaDisabled = `${position === 0}`;
  for (const id of ["into", "over", "out", "last"]) byId(id).ariaDisabled = `${position === last}`;

  if (story.picture) drawPicture(story.picture, moment, glides ? Math.min(450, SPEEDS[speed][1]) : 0);
  if (story.source) markSource(moment);
  drawStacks(moment);
  if (hasTree) drawTree(moment);
}

/** @param {1 | -1} direction */
const ahead = (direction) => seek(position, direction, ({ kind }) => byLine || kind !== "line");

function pause() {
  clearTimeout(timer);
  timer = undefined;
  byId("play").textContent = "Play";
  byId("beat").ariaLive = "polite";
}

function play() {
  byId("play").textContent = "Pause";
  byId("beat").ariaLive = "off";
  show(position === last ? 0 : ahead(1));
  if (position === last || position === story.fault?.position) pause();
  else timer = setTimeout(play, SPEEDS[speed][1]);
}

/** @param {number} target */
function go(target) {
  pause();
  show(target);
}

/** @param {number} next */
function setSpeed(next) {
  speed = clamp(next, 0, SPEEDS.length - 1);
  byId("speed").textContent = SPEEDS[speed][0];
}

function switchGrain() {
  byLine = hasLines && !byLine;
  byId("grain").textContent = byLine ? "By line" : "By call";
}

/** @type {[button: string, keys: string[], action: () => void][]} */
const ACTIONS = [
  ["first", ["home"], () => go(0)],
  ["back", ["arrowleft"], () => go(ahead(-1))],
  ["play", [" "], () => (timer === undefined ? play() : pause())],
  ["into", ["arrowright", "i"], () => go(ahead(1))],
  ["over", ["o"], () => go(over(position, byLine))],
  ["out", ["u"], () => go(endOf(runningAt(position)))],
  ["last", ["end"], () => go(last)],
  ["fault", [], () => go(story.opening)],
  ["grain", ["l"], switchGrain],
  ["speed", [], () => setSpeed((speed + 1) % SPEEDS.length)],
  ["", ["+", "="], () => setSpeed(speed + 1)],
  ["", ["-"], () => setSpeed(speed - 1)],
];

function listen() {
  addEventListener("click", ({ target, detail }) => {
    if (!(target instanceof Element)) return;
    const button = target.closest("button");
    ACTIONS.find(([id]) => id && id === button?.id)?.[2]();
    // After a click, Space still means play or pause. After Tab it presses the button.
    if (detail > 0) button?.blur();
    const start = target.closest(".node")?.getAttribute("data-start");
    if (start) go(+start);
  });
  addEventListener("pointerdown", () => (hasTabbed = false));
  addEventListener("keydown", (event) => {
    hasTabbed ||= event.key === "Tab";
    if (hasTabbed && /^(Arrow|Home|End)/.test(event.key) && document.activeElement?.hasAttribute("tabindex")) return;
    const action = ACTIONS.find(([, keys]) => keys.includes(event.key.toLowerCase()))?.[2];
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!action || event.altKey || event.ctrlKey || event.metaKey || pressesButton) return;
    event.preventDefault();
    action();
  });
  slider.addEventListener("input", () => go(+slider.value));
  addEventListener("resize", () => show(position));
}

slider.max = `${last}`;
layOut();
listen();
reveal(story.failure?.places[0]?.line);
show(story.opening);
