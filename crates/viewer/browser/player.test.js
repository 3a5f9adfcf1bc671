// The controls, runs that go wrong, and readers of every kind.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import axe from "axe-core";

import { finish, open, outOfSight, press, shown, texts, tooSmall } from "./viewer.js";

after(finish);

for (const browser of /** @type {const} */ (["chrome", "firefox"])) {
  test(`${browser}: buttons, keys, the slider and the tree all move through the run`, async () => {
    const page = await open("specimen leaves 2", { browser });
    const click = (/** @type {string} */ selector) => () => page.click(selector);
    const key = (/** @type {import("puppeteer-core").KeyInput} */ name) => () => page.keyboard.press(name);
    /** @type {[() => Promise<void>, number, string][]} */
    const moves = [
      [click("#into"), 1, "call leaves(height=2)"],
      [key("ArrowRight"), 2, "call leaves(height=1)"],
      [click("#over"), 7, "return leaves(height=1) → 2"],
      [key("o"), 13, "return leaves(height=1) → 2"],
      [click("#back"), 12, "return leaves(height=0) → 1"],
      [click("#out"), 13, "return leaves(height=1) → 2"],
      [click("#first"), 0, "start Press Play, or go forward a step at a time."],
      [key("End"), 14, "return leaves(height=2) → 4"],
      [key("ArrowRight"), 14, "return leaves(height=2) → 4"],
      [click("#slider"), 7, "return leaves(height=1) → 2"],
      [key("ArrowLeft"), 6, "return leaves(height=0) → 1"],
      [click("#tree .node:last-child"), 1, "call leaves(height=2)"],
    ];
    for (const [move, position, beat] of moves) {
      await move();
      const now = await shown(page);
      assert.deepEqual([now.position, now.beat], [position, beat]);
    }
  });
}

test("after a speed is chosen, the arrows still step, and space plays to the end", async () => {
  const page = await open("specimen leaves 2");
  await page.click("#speed");
  assert.equal((await press(page, "ArrowRight", "ArrowRight", "ArrowLeft")).position, 1);
  assert.deepEqual(await texts(page, "#speed"), ["Fast"]);
  await press(page, "+", "Space");
  await page.waitForSelector("#last[aria-disabled=true]");
  assert.deepEqual(await texts(page, "#play, #speed"), ["Play", "Fastest"]);

  // With no timer, a playing run stays where it is.
  await page.evaluate("setTimeout = () => 1");
  assert.deepEqual([(await press(page, "Space")).position, await texts(page, "#play")], [0, ["Pause"]]);
  assert.deepEqual([(await press(page, "Space")).position, await texts(page, "#play")], [0, ["Play"]]);
});

test("a wrong run opens on its bad step, with the reason", async () => {
  const page = await open("specimen wrong");
  const now = await shown(page);
  assert.deepEqual([now.beat, now.puzzle, now.calls], ["wrong disk 2", "L: [] R: [1, 2]", ["shift(n=1)", "shift(n=2)"]]);
  assert.deepEqual(now.notices, [
    "disk 2 cannot go on disk 1",
    "This is the first step known to be wrong. Go back to see what led to it.",
  ]);
  assert.deepEqual((await press(page, "Home")).notices, ["disk 2 cannot go on disk 1"]);
  await page.click("#fault");
  assert.deepEqual(await shown(page), now);
});

test("a panic marks its call", async () => {
  const { blamed, notices } = await shown(await open("specimen panic"));
  assert.deepEqual(blamed, ["fall(n=2)"]);
  assert.equal(notices[1], "The run stopped inside this call. Go back to see how it got its values.");
});

test("a runaway marks a call near its start, and says that it is cut off", async () => {
  const page = await open("specimen runaway");
  const { blamed, notices } = await shown(page);
  assert.deepEqual(blamed, ["fall(n=7)"]);
  assert.deepEqual(notices.map((notice) => notice.split(/[.:]/)[0]), [
    "the recursion went 100001 calls deep",
    "None of these calls ever returns",
    "This run is too long to show whole",
  ]);
  assert.equal((await press(page, "End")).calls.at(-1), "fall(n=0)");
});

test("a student's text stays text", async () => {
  const page = await open("specimen length </script><hr>");
  assert.deepEqual((await press(page, "ArrowRight")).calls, ['length(text="</script><hr>")']);
  assert.deepEqual(await texts(page, "h1, hr"), ["specimen length </script><hr>"]);
});

const COMMANDS = ["hanoi solve 3", "maze solve", "tictactoe analyse XOX.O.X..", "specimen wrong"];

test("a phone shows every panel and the running call, light or dark, and passes axe", async () => {
  const backgrounds = new Set();
  for (const command of COMMANDS) {
    const page = await open(command, { width: 375, height: 667 });
    if (command !== "specimen wrong") await press(page, "End", "ArrowLeft", "ArrowLeft", "ArrowLeft");
    assert.deepEqual(await outOfSight(page, "section:not([hidden]), #tree .running rect"), [], command);
    assert.deepEqual(await tooSmall(page), [], command);
    await page.evaluate(axe.source);
    for (const value of ["dark", "light"]) {
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      backgrounds.add(await page.evaluate("getComputedStyle(document.documentElement).background"));
      const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run()"));
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    }
  }
  assert.equal(backgrounds.size, 2);
});

for (const browser of /** @type {const} */ (["chrome", "firefox"])) {
  test(`${browser}: the arrows scroll the tree after Tab, and step after a click`, async () => {
    const page = await open("specimen leaves 2", { browser });
    const { position } = await press(page, "End", "ArrowLeft", "ArrowLeft");
    await page.evaluate("document.getElementById('tree').style.width = '200vw'");
    await page.focus("#calls");
    assert.equal((await press(page, "Tab", "ArrowRight")).position, position);
    await page.waitForFunction("document.getElementById('tree-window').scrollLeft > 0");
    await page.click("#tree-window", { offset: { x: 2, y: 2 } });
    assert.equal((await press(page, "ArrowRight")).position, position + 1);
  });
}

test("on a projector, everything grows", async () => {
  const heights = [];
  for (const [width, height] of [[1280, 720], [1920, 1080]]) {
    const page = await open("hanoi solve 3", { width, height });
    await press(page, "ArrowRight");
    const parts = "#play, #puzzle .disk:first-child, #calls b, #tree .running";
    heights.push(await page.$$eval(parts, (all) => all.map((it) => it.getBoundingClientRect().height)));
  }
  const [laptop, projector] = heights;
  assert.deepEqual(laptop.map((height, part) => projector[part] > 1.35 * height), [true, true, true, true]);
});
