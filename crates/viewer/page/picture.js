// Puts the boxes that src/puzzle/ has drawn on the page.

import { LEAST_TEXT, byId, filled, svg } from "./dom.js";
import { story } from "./story.js";

/** @import { Moment, Picture, Shape } from "./story.js" */

/** A box that goes this many times into the picture shows no text. */
const FINEST_TEXT = 90;

/** @type {Map<number, { shape: Shape, element: Element }>} */
const onPage = new Map();

/** @param {Picture} picture */
export function setPicture({ view, layers, labels }) {
  const paths = layers.map(({ form, rects }) =>
    svg("path", { class: form, d: rects.map(([x, y, w, h]) => `M${x} ${y}h${w}v${h}h${-w}z`).join("") }),
  );
  // What never changes has a sheet of its own, which the browser need not paint again.
  filled(byId("backdrop"), { viewBox: view.join(" ") }, [...paths, ...labels.map(boxOf)]);
  byId("puzzle").setAttribute("viewBox", view.join(" "));
}

/**
 * A piece that has just moved flies to its place, taking `flight` milliseconds.
 * @type {(picture: Picture, moment: Moment, flight: number) => void}
 */
export function drawPicture(picture, { position }, flight) {
  const { clientWidth, clientHeight } = byId("sheets");
  const least = LEAST_TEXT * Math.max(picture.view[2] / clientWidth, picture.view[3] / clientHeight);
  byId("sheets").style.setProperty("--least", `${least}px`);
  byId("puzzle").classList.toggle("fine", least > (picture.start.pieces[0]?.[1].rect[3] ?? 0));

  const wanted = new Map(picture.start.pieces);
  let [latest, words] = [picture.start, picture.start.words];
  for (const { redraw } of story.beats.slice(0, position)) {
    for (const [number, shape] of redraw?.pieces ?? []) wanted.set(number, shape);
    [latest, words] = [redraw ?? latest, redraw?.words || words];
  }
  const rings = latest.rings.map(boxOf);
  byId("rings").replaceChildren(...rings);

  for (const [number, { shape, element }] of onPage) {
    const next = wanted.get(number);
    if (next === shape) continue;
    element.remove();
    onPage.delete(number);
    if (!next || flight === 0 || next.rect[0] === shape.rect[0]) continue;
    const [[x0, y0], [x1, y1]] = [shape.rect, next.rect];
    const route = [[x0, y0], [x0, -8], [x1, -8], [x1, y1]];
    const transform = route.map(([x, y]) => `translate(${x}px, ${y}px)`);
    for (const flyer of [lay(number, next), ...rings]) {
      flyer.animate({ transform }, { duration: flight, easing: "ease-in-out" });
    }
  }
  for (const [number, shape] of wanted) if (!onPage.has(number)) lay(number, shape);
  byId("puzzle").ariaLabel = words || "The puzzle";
}

/** @type {(number: number, shape: Shape) => Element} */
function lay(number, shape) {
  const element = byId("pieces").appendChild(boxOf(shape));
  onPage.set(number, { shape, element });
  return element;
}

/** @param {Shape} shape */
function boxOf({ form, rect: [x, y, width, height], text }) {
  const box = { class: `box ${form}`, transform: `translate(${x} ${y})`, "font-size": height };
  const element = svg("g", box, svg("rect", { width, height }));
  // Text is slow to lay out, and thousands of specks would say nothing.
  const isLegible = height * FINEST_TEXT > Math.max(...(story.picture?.view ?? []));
  if (isLegible) element.append(svg("text", { x: width / 2, y: height / 2 }, text));
  return element;
}
