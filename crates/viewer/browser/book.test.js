// The book, as .ci/book has built it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { ROOT, finish, shown, visit } from "./viewer.js";

after(finish);

const chapter = (/** @type {string} */ name) => `${pathToFileURL(ROOT)}docs/book/${name}`;

test("the sidebar numbers the chapters as the reading order does", async () => {
  const table = readFileSync(`${ROOT}docs/notes/README.md`, "utf8").matchAll(/^\| (\d+) \| \[(.+?)\]/gm);
  const expected = [...table].map(([, number, name]) => `${number}. ${name}`);
  const page = await visit(chapter("index.html"));
  const entries = await page.$$eval(".chapter a:has(strong)", (all) => all.map((it) => it.textContent?.trim()));
  assert(expected.length > 0);
  assert.deepEqual(entries.slice(0, expected.length), expected);
});

/**
 * Types each query into the book's search in turn, and gives the addresses that each finds.
 * @param {string[]} queries
 */
async function search(...queries) {
  const page = await visit(chapter("index.html?search=recursion"));
  await page.waitForSelector("#mdbook-searchresults a");
  const type = (/** @type {Element} */ bar, /** @type {string[]} */ all) =>
    all.map((query) => {
      Object.assign(bar, { value: query }).dispatchEvent(new KeyboardEvent("keyup"));
      const links = [...document.querySelectorAll("#mdbook-searchresults a")];
      return links.map((it) => it.getAttribute("href")?.replace(/\?[^#]*/, ""));
    });
  return page.$eval("#mdbook-searchbar", type, queries);
}

/** @param {string} name A chapter of the notes, whose `##` headings are wanted. */
const headings = (name) =>
  [...readFileSync(`${ROOT}docs/notes/${name}.md`, "utf8").matchAll(/^## (.+)/gm)].map(([, words]) => words);

for (const [query, first] of [
  ["base case", "notes/thinking-recursively.html#three-questions"],
  ["A*", "notes/maze.html#a-sense-of-direction"],
  ["ownership", "notes/basics.html#lending"],
  ["memoization", "notes/warmup.html#remembering-answers"],
  ["Tail calls", "notes/de-recursing.html#when-nothing-waits"],
  ["negamax", "notes/tictactoe.html#questions"],
  ["hidden check", "notes/glossary.html#hidden-check"],
  ["error[E0499]: cannot borrow `*seen` as mutable", "notes/compiler.html#e0499"],
  ["E0072", "notes/stacks.html#a-linked-stack"],
  ["E0282", "notes/compiler.html#reading-an-error"],
]) {
  test(`a search for ${query} leads to where it is explained`, async () => {
    const [found] = await search(query);
    assert.equal(found[0], first);
  });
}

test("a search for an error's code leads to its section", async () => {
  const codes = headings("compiler").filter((it) => /^E\d+$/.test(it));
  assert(codes.includes("E0308") && codes.includes("E0499"));
  const firsts = (await search(...codes)).map(([first]) => first);
  assert.deepEqual(firsts, codes.map((code) => `notes/compiler.html#${code.toLowerCase()}`));
});

test("a search for a term of the glossary leads to the section that teaches it, and to its entry", async () => {
  const terms = headings("glossary");
  const found = await search(...terms);
  const page = await visit(chapter("notes/glossary.html"));
  const expected = await page.$$eval("main h2", (all) =>
    all.map((heading) => {
      const links = [...(heading.nextElementSibling?.querySelectorAll("a") ?? [])];
      return [...links.map((it) => it.href.replace(/.*\/book\//, "")), `notes/glossary.html#${heading.id}`];
    }),
  );
  assert(terms.length > 0);
  assert.deepEqual(found.map((addresses, place) => addresses.slice(0, expected[place].length)), expected);
});

/**
 * Plays the first figure of a chapter from its start, and gives what it opened at and each step.
 * @param {string} name
 */
async function play(name) {
  const page = await visit(chapter(name));
  const element = await page.$("figure.run iframe");
  const frame = await element?.contentFrame();
  assert(element && frame);
  await element.scrollIntoView();
  const opening = await shown(frame);
  await frame.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "Home" })));
  const steps = [await shown(frame)];
  for (;;) {
    await page.keyboard.press("ArrowRight");
    const now = await shown(frame);
    if (now.position < steps.length) break;
    steps.push(now);
  }
  const hasExplicitStack = await frame.$eval("#frames-panel", (it) => it.checkVisibility());
  return { opening, steps, hasExplicitStack };
}

test("the figure of the recursive solver has calls and moves, and no explicit stack", async () => {
  const { opening, steps, hasExplicitStack } = await play("notes/hanoi.html");
  assert(!hasExplicitStack);
  assert.match(opening.beat, /move disk 1 from M to L/);
  assert.equal(opening.calls.length, 3);
  // Fifteen calls begin and return, and make seven moves.
  assert.equal(steps.length - 1, 2 * 15 + 7);
  assert.deepEqual(steps.filter(({ beat }) => /push|pop/.test(beat)), []);
  assert.equal(steps.at(-1)?.puzzle, "L: [] M: [] R: [3, 2, 1]");
});

test("the chapter that teaches the explicit stack shows it", async () => {
  const { opening, hasExplicitStack } = await play("notes/de-recursing.html");
  assert(hasExplicitStack);
  assert.deepEqual([opening.calls.length, opening.frames.length], [4, 3]);
});

test("a figure fits a laptop, and takes the arrow keys while it is in sight", async () => {
  const page = await visit(chapter("notes/hanoi.html"), { width: 1366, height: 650 });
  const element = await page.$("figure.run iframe");
  const frame = await element?.contentFrame();
  assert(element && frame);
  await element.scrollIntoView();
  assert(await element.isIntersectingViewport({ threshold: 1 }));
  assert.equal(await frame.evaluate("document.documentElement.scrollHeight - innerHeight"), 0);

  const { position } = await shown(frame);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([(await shown(frame)).position, page.url()], [position + 1, chapter("notes/hanoi.html")]);
  await page.evaluate("scrollTo(0, 0)");
  await Promise.all([page.waitForNavigation(), page.keyboard.press("ArrowRight")]);
  assert.equal(page.url(), chapter("notes/de-recursing.html"));
});

test("on paper the answers are unfolded, and a figure is its picture", async () => {
  const page = await visit(chapter("notes/hanoi.html"));
  const visible = () =>
    page.evaluate(() =>
      ["details:not(.run) > p", ".run img", "figure.run iframe"].map((it) => document.querySelector(it)?.checkVisibility()),
    );
  assert.deepEqual(await visible(), [false, false, true]);
  await page.emulateMediaType("print");
  assert.deepEqual(await visible(), [true, true, false]);
  await page.emulateMediaType();
});

test("an example steps through its own source, and a figure shows none", async () => {
  const page = await visit(chapter("notes/hanoi.html"));
  const figure = await (await page.$("figure.run iframe"))?.contentFrame();
  assert.equal(await figure?.evaluate("JSON.parse(document.getElementById('story').textContent).source"), null);

  await page.click("details.run summary");
  const element = await page.waitForSelector("details.run iframe[srcdoc]");
  const example = await element?.contentFrame();
  assert(element && example);
  await example.waitForSelector("#source li");
  await element.scrollIntoView();
  for (let step = 0; step < 6; step++) await page.keyboard.press("ArrowRight");
  const { lines, calls } = await shown(example);
  assert.deepEqual(lines, [
    "running: ruler(size - 1, mark);",
    "waiting: ruler(3, &mut |length| marks.push(length)); 1 waiting",
  ]);
  assert.deepEqual(calls, ["ruler line 3 size = 3", "main line 11 marks = []"]);
});
