// Each topic's page, from its reference program: forward, and back again.

import assert from "node:assert/strict";
import { test } from "node:test";

import { forwardTo, open, retraces, shown } from "./viewer.js";

test("hanoi moves its disks, with both stacks in step", async () => {
  const page = await open("hanoi solve 3");
  assert.equal((await shown(page)).puzzle, "L: [3, 2, 1] M: [] R: []");

  const now = await forwardTo(page, /move disk 1 from L to R/);
  assert.equal(now.puzzle, "L: [3, 2] M: [] R: [1]");
  assert.deepEqual(now.calls, [
    "solve(disks=1, start=Left, goal=Right, spare=Middle)",
    "solve(disks=2, start=Left, goal=Middle, spare=Right)",
    "solve(disks=3, start=Left, goal=Right, spare=Middle)",
  ]);
  assert.deepEqual(now.frames, [
    "disks=2 start=Left goal=Middle spare=Right AfterFirstCall",
    "disks=3 start=Left goal=Right spare=Middle AfterFirstCall",
  ]);
  assert.equal((await forwardTo(page, /move disk 3/)).puzzle, "L: [] M: [2, 1] R: [3]");
  await retraces(page, 20);
});

test("hanoi's explicit stack stands beside the calls that it replaces", async () => {
  const page = await open("hanoi solve 3 --method explicit-stack");
  const now = await forwardTo(page, /move disk 2/);
  assert.equal(now.puzzle, "A: [3] B: [2] C: [1]");
  assert.equal(now.calls.at(-1), "solve(disks=3, begin=A, end=C, temp=B)");
  assert.deepEqual(now.frames, ["disks=3 begin=A end=C temp=B AfterFirstCall"]);

  const [calls, frames] = await Promise.all(
    ["#calls-panel", "#frames-panel"].map((panel) => page.locator(panel).boundingBox()),
  );
  assert(calls && frames && calls.y === frames.y && calls.x < frames.x);
  await retraces(page, 20);
});

test("the page keeps still as the stacks grow", async () => {
  for (const width of [375, 900]) {
    const page = await open("hanoi solve 3", { viewport: { width, height: 700 } });
    const heights = new Set();
    for (let step = 0; step < 10; step++) {
      heights.add((await page.locator("#calls-panel").boundingBox())?.height);
      await page.keyboard.press("ArrowRight");
    }
    assert.equal(heights.size, 1);
  }
});

test("stack tours a tree three calls deep, and then in one call", async () => {
  const page = await open("stack demo");
  const recursive = await forwardTo(page, /Enter\(D\)/);
  assert.deepEqual(recursive.calls, ["tour(node=D)", "tour(node=B)", "tour(node=A)"]);
  assert.deepEqual((await forwardTo(page, /Enter\(D\)/)).calls, ["tour()"]);
  await retraces(page, 20);
});

test("maze backs out of a dead end, and finds the other way", async () => {
  const page = await open("maze solve --exit 4,2");
  const stuck = await forwardTo(page, /^undo/);
  assert.equal(stuck.beat, "undo back out of (1, 4)");
  assert.equal(stuck.puzzle, "S**#*** / ##*#x#* / ..***#* / .###*#* / ..E#***");

  await page.keyboard.press("End");
  assert.equal((await shown(page)).puzzle, "S**#xxx / ##*#x#x / ***xx#x / *###x#x / **E#xxx");
  await retraces(page, 20);
});

test("maze's explicit stack holds the trail", async () => {
  const page = await open("maze solve --method explicit-stack");
  const { calls, frames } = await forwardTo(page, /visit \(1, 2\)/);
  assert.deepEqual([calls, frames], [[], ["(1, 2)", "(0, 2)", "(0, 1)", "(0, 0)"]]);
});

test("tictactoe's scores rise to the root, past the branches that were pruned", async () => {
  const page = await open("tictactoe analyse XOX/.O./X.. --method alpha-beta");
  const leaf = await forwardTo(page, /^return/);
  assert.deepEqual([leaf.puzzle, leaf.results], ["XOX / OOX / XO.", ["↑-1"]]);
  assert.equal((await forwardTo(page, /^undo/)).puzzle, "XOX / OOX / X..");
  assert.equal((await forwardTo(page, /^prune/)).running[0], "prune [8]");

  await page.keyboard.press("End");
  const { puzzle, results } = await shown(page);
  assert.deepEqual([puzzle, results.length, results.at(-1)], ["XOX / .O. / X..", 15, "↑-1"]);
  assert.equal(await page.locator("#tree .node.prune").count(), 4);
  await retraces(page, 20);
});

test("warmup has no puzzle, and shows one recursion at a time", async () => {
  const page = await open("warmup demo");
  assert(await page.locator("#puzzle-panel").isHidden());
  const factorial = await forwardTo(page, /factorial\(n=3\) → 6/);
  assert.deepEqual(factorial.calls, ["factorial(n=3) → 6", "factorial(n=4)"]);
  assert.deepEqual(factorial.results, ["↑1", "↑1", "↑2", "↑6"]);
  const gcd = await forwardTo(page, /gcd/);
  assert.deepEqual([gcd.running, gcd.results], [["gcd(a=18, b=12)"], []]);
  await retraces(page, 20);
});

test("oop-examples traces nothing, and says how to", async () => {
  const page = await open("oop-examples demo");
  for (const key of ["ArrowRight", "ArrowLeft"]) {
    await page.keyboard.press(key);
    assert.match((await shown(page)).beat, /Nothing was recorded. Put #\[trace::traced\]/);
  }
});

test("sudoku strikes out a digit that led nowhere, and tries the next", async () => {
  const page = await open("sudoku solve crates/upkeep/inputs/three.txt --method fill");
  const topRow = async (/** @type {RegExp} */ words) =>
    (await forwardTo(page, words)).puzzle?.slice(0, 9);
  assert.equal(await topRow(/1 at row 0, column 0/), "1342.6579");
  assert.equal(await topRow(/^undo/), ".342.6579");
  assert.equal(await page.textContent("#puzzle .ring.undo"), "1");
  assert.equal(await topRow(/8 at row 0, column 0/), "8342.6579");
  assert.equal(await topRow(/→ true/), "834216579");
  await retraces(page, 15);
});
