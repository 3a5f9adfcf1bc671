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
// too, and comes first: where it is taught, then in headings, then in the order of the book.
/** @type {Index} */
const index = Reflect.get(window, "elasticlunr").Index.prototype;
const searchWords = index.search;
index.search = function (query, options) {
  // Of a pasted error message, only the code is the same for everyone.
  const code = query.match(/\bE\d{4}\b/i)?.[0].toLowerCase();
  const wanted = code ?? query.toLowerCase().replace(/\s+/g, " ");
  const pattern = new RegExp(`(?<!\\w)${wanted.replace(/\W/g, "\\$&").replaceAll("\\ ", "\\s+")}`, "i");
  /** @type {string[]} */
  const addresses = Reflect.get(window, "search").doc_urls;

  const sections = Object.values(this.documentStore.docs);
  const at = (/** @type {string} */ address) => sections.filter(({ id }) => addresses[+id] === address);
  const found = new Set([
    ...explanations(wanted).flatMap(at),
    ...sections.filter(({ title }) => pattern.test(title)),
    ...sections.filter(({ body }) => pattern.test(body)),
    ...(code ? at("notes/compiler.html#reading-an-error") : []),
    ...searchWords.call(this, query, options).map(({ ref }) => this.documentStore.docs[ref]),
  ]);
  return [...found].map((doc) => ({ ref: doc.id, doc }));
};

/**
 * The sections that explain a term or its plural, as crates/upkeep/src/book/terms.rs lists them.
 * @type {(term: string) => string[]}
 */
function explanations(term) {
  const listed = document.querySelector("[data-terms]")?.getAttribute("data-terms") ?? "{}";
  const terms = new Map(Object.entries(JSON.parse(listed)));
  return terms.get(term) ?? terms.get(term.replace(/s$/, "")) ?? [];
}
