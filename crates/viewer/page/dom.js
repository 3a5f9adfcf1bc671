// Making and finding elements. Text always goes in as text, never as markup.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Element | string} Child */

/** No text in a drawing is smaller than this many pixels. */
export const LEAST_TEXT = 10.5;

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => Element} */
export const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => Element} */
export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(element: Element, attributes: Attributes, children: Child[]) => Element} */
export function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.replaceChildren(...children);
  return element;
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
