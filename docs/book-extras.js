// What mdBook does not do by itself: live runs, and a search that finds terms.

// An example's page is made only when it is unfolded.
for (const example of document.querySelectorAll("details.run")) {
  example.addEventListener("toggle", () => {
    const frame = example.querySelector("iframe");
    if (frame && !frame.srcdoc) frame.srcdoc = frame.dataset.page ?? "";
  });
}

// While a run is in sight, the arrow keys step through it, and do not turn the page.
addEventListener(
  "keydown",
  (event) => {
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
    const isArrow = ["ArrowLeft", "ArrowRight"].includes(event.key);
    if (!isArrow || !isPlain || event.target instanceof HTMLInputElement) return;
    const frames = [...document.querySelectorAll("iframe")];
    const [frame] = frames.toSorted((a, b) => heightInSight(b) - heightInSight(a));
    if (!frame || heightInSight(frame) < 60) return;
    event.stopPropagation();
    event.preventDefault();
    frame.contentWindow?.dispatchEvent(new KeyboardEvent("keydown", { key: event.key }));
  },
  { capture: true },
);

/** @param {Element} frame */
function heightInSight(frame) {
  if (frame.closest("details:not([open])")) return 0;
  const { top, bottom } = frame.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

/**
 * @typedef {{ id: string, title: string, body: string }} Section
 * @typedef {{ ref: string, doc: Section }} Result
 * @typedef {{ documentStore: { docs: Record<string, Section> },
 *   search(this: Index, query: string, options: object): Result[] }} Index
 */

// mdBook's index holds single words of letters. So the very text that was typed is looked for
// too, and comes first: where it is defined, then in headings, then in the order of the book.
/** @type {Index} */
const index = Reflect.get(window, "elasticlunr").Index.prototype;
const searchWords = index.search;
index.search = function (query, options) {
  const wanted = query.toLowerCase().replace(/\s+/g, " ");
  const pattern = new RegExp(`(?<!\\w)${wanted.replace(/\W/g, "\\$&").replaceAll("\\ ", "\\s+")}`, "i");
  const terms = JSON.parse(document.querySelector("[data-terms]")?.getAttribute("data-terms") ?? "{}");
  const definition = terms[wanted] ?? terms[wanted.replace(/s$/, "")];
  /** @type {string[]} */
  const addresses = Reflect.get(window, "search").doc_urls;

  const sections = Object.values(this.documentStore.docs);
  const found = new Set([
    ...sections.filter(({ id }) => addresses[+id] === definition),
    ...sections.filter(({ title }) => pattern.test(title)),
    ...sections.filter(({ body }) => pattern.test(body)),
    ...searchWords.call(this, query, options).map(({ ref }) => this.documentStore.docs[ref]),
  ]);
  return [...found].map((doc) => ({ ref: doc.id, doc }));
};
