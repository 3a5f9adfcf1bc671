// The controls, runs that go wrong, and readers of every kind.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { open, shown } from "./viewer.js";

test("buttons, keys, the slider and the tree all move through the run", async () => {
  const page = await open("specimen leaves 2");
  const press = (/** @type {string} */ name) => () => page.getByRole("button", { name }).click();
  const key = (/** @type {string} */ name) => () => page.keyboard.press(name);
  /** @type {[() => Promise<void>, number, string][]} */
  const moves = [
    [press("Forward"), 1, "call leaves(height=2)"],
    [key("ArrowRight"), 2, "call leaves(height=1)"],
    [press("Step over"), 7, "return leaves(height=1) → 2"],
    [key("o"), 13, "return leaves(height=1) → 2"],
    [press("Back"), 12, "return leaves(height=0) → 1"],
    [press("To the start"), 0, "start Press Play, or go forward a step at a time."],
    [key("End"), 14, "return leaves(height=2) → 4"],
    [key("ArrowRight"), 14, "return leaves(height=2) → 4"],
    [() => page.getByRole("slider").fill("3"), 3, "call leaves(height=0)"],
    [key("ArrowLeft"), 2, "call leaves(height=1)"],
    [() => page.locator("#tree .node").last().click(), 1, "call leaves(height=2)"],
  ];
  for (const [move, position, beat] of moves) {
    await move();
    const now = await shown(page);
    assert.deepEqual([now.position, now.beat], [position, beat]);
  }
});

test("space plays and pauses, and playing stops at the end", async () => {
  const page = await open("specimen leaves 2");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const [wait, position, button] of /** @type {const} */ ([
    [1200, 3, "Pause"],
    [5000, 3, "Play"],
    [60_000, 14, "Play"],
  ])) {
    await page.keyboard.press("Space");
    await page.clock.runFor(wait);
    assert.equal((await shown(page)).position, position);
    assert.equal(await page.textContent("#play"), button);
  }
});

test("a wrong run opens on its bad step, with the reason", async () => {
  const now = await shown(await open("specimen wrong"));
  assert.equal(now.beat, "wrong disk 2");
  assert.equal(now.puzzle, "L: [] R: [1, 2]");
  assert.deepEqual(now.calls, ["shift(n=1)", "shift(n=2)"]);
  assert.deepEqual(now.notices, ["✗ Stopped: disk 2 cannot go on disk 1"]);
});

test("a runaway says why it was stopped, and that it is cut off", async () => {
  const page = await open("specimen runaway");
  await page.keyboard.press("End");
  const { calls, notices } = await shown(page);
  assert.deepEqual([calls[0], calls.at(-1)], ["fall(n=24999)", "fall(n=0)"]);
  assert.match(notices[0], /calls deep/);
  assert.match(notices[1], /only its first 25,000 steps/);
});

test("a student's text stays text", async () => {
  const page = await open("specimen length </script><hr>");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual((await shown(page)).calls, ['length(text="</script><hr>")']);
  assert.equal(await page.textContent("h1"), "specimen length </script><hr>");
  assert.equal(await page.locator("hr").count(), 0);
});

for (const [command, ending] of [
  ["hanoi solve 11", "L: [] M: [] R: [11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]"],
  ["tictactoe analyse .X....... --method alpha-beta", ".X. / ... / ..."],
]) {
  test(`${command}: over 10,000 steps open in under a second`, async (t) => {
    const page = await open(command);
    const steps = Number(await page.getByRole("slider").getAttribute("max"));
    assert(steps > 10_000, `it has only ${steps} steps`);
    const { clock, work } = await timeToOpen(page);
    t.diagnostic(`${steps} steps opened in ${clock} ms, with ${work} ms of work`);
    // A busy machine stretches the clock, but not the work. That gets half of the second,
    // which leaves the other half to the rest of the browser.
    assert(work > 0 && work < 500);
    await page.keyboard.press("End");
    assert.equal((await shown(page)).puzzle, ending);
  });
}

/**
 * Milliseconds from loading a page to its first frame: by the clock, and of its thread's CPU.
 * @param {import("playwright-core").Page} page
 */
async function timeToOpen(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.reload();
  const clock = await page.evaluate(timeOfNextFrame);
  const { metrics } = await devtools.send("Performance.getMetrics");
  const seconds = metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0;
  return { clock: Math.round(clock), work: Math.round(seconds * 1000) };
}

/** @returns {Promise<number>} */
function timeOfNextFrame() {
  return new Promise((done) => requestAnimationFrame(() => done(performance.now())));
}

test("a phone's width, light or dark, has no sideways scroll and passes axe", async () => {
  const commands = ["hanoi solve 3", "maze solve", "tictactoe analyse XOX.O.X..", "specimen wrong"];
  const backgrounds = new Set();
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    for (const command of commands) {
      const page = await open(command, { colorScheme, viewport: { width: 340, height: 700 } });
      await page.keyboard.press("End");
      await page.keyboard.press("ArrowLeft");
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 340);
      backgrounds.add(await page.evaluate("getComputedStyle(document.documentElement).background"));

      await page.evaluate(axe.source);
      const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run()"));
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    }
  }
  assert.equal(backgrounds.size, 2);
});
