// Each topic's page, from its reference program: forward, and back again.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { finish, forwardTo, open, outOfSight, press, retraces, run, scratch, shown, texts, tooSmall } from "./viewer.js";

after(finish);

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
  await retraces(page, 12);
});

test("hanoi's explicit stack stands beside the calls that it replaces", async () => {
  const now = await forwardTo(await open("hanoi solve 3 --method explicit-stack"), /move disk 2/);
  assert.equal(now.puzzle, "A: [3] B: [2] C: [1]");
  assert.equal(now.calls.at(-1), "solve(disks=3, begin=A, end=C, temp=B)");
  assert.deepEqual(now.frames, ["disks=3 begin=A end=C temp=B AfterFirstCall"]);
});

test("the page keeps still as the stacks grow", async () => {
  for (const width of [375, 900]) {
    const page = await open("hanoi solve 3", { width });
    const layouts = new Set();
    for (let step = 0; step < 8; step++) {
      layouts.add(await page.$$eval("section", (all) => JSON.stringify(all.map((it) => it.getBoundingClientRect()))));
      await page.keyboard.press("ArrowRight");
    }
    assert.equal(layouts.size, 1);
  }
});

test("stack tours a tree three calls deep, and then in one call", async () => {
  const page = await open("stack demo");
  const recursive = await forwardTo(page, /Enter\(D\)/);
  assert.deepEqual(recursive.calls, ["tour(node=D)", "tour(node=B)", "tour(node=A)"]);
  assert.deepEqual((await forwardTo(page, /Enter\(D\)/)).calls, ["tour()"]);
});

test("maze backs out of a dead end, and finds the other way", async () => {
  const page = await open("maze solve --exit 4,2");
  const stuck = await forwardTo(page, /^undo/);
  assert.equal(stuck.beat, "undo back out of (1, 4)");
  assert.equal(stuck.puzzle, "S**#*** / ##*#x#* / ..***#* / .###*#* / ..E#***");
  assert.equal((await press(page, "End")).puzzle, "S**#xxx / ##*#x#x / ***xx#x / *###x#x / **E#xxx");
  await press(page, "Home");
  assert.deepEqual(await texts(page, "#pieces text"), ["S", "E"]);
});

test("maze's explicit stack holds the trail", async () => {
  const page = await open("maze solve --method explicit-stack");
  const { calls, frames } = await forwardTo(page, /visit \(1, 2\)/);
  assert.deepEqual([calls, frames], [[], ["(1, 2)", "(0, 2)", "(0, 1)", "(0, 0)"]]);
});

for (const method of ["bfs", "astar"]) {
  test(`maze's ${method} takes each cell from the front of its frontier`, async () => {
    const page = await open(`maze solve --method ${method}`);
    const { frontier } = await forwardTo(page, /visit \(2, 2\)/);
    assert.deepEqual(frontier.toSorted(), ["(2, 1)", "(2, 3)"]);
    assert.deepEqual(await texts(page, "#pieces .frontier text"), ["○", "○"]);
    assert.equal((await press(page, "ArrowRight")).beat, `step visit ${frontier[0]}`);
  });
}

test("a large maze is seen whole, with its numbers and all of its path", async () => {
  const file = join(scratch, "large.txt");
  writeFileSync(file, run(["maze", "generate", "61x61"]).stdout);
  const page = await open(["maze", "solve", file, "--method", "bfs"]);
  const { beat } = await press(page, "End");
  const between = await texts(page, "#pieces .trail");
  assert.equal(beat, `step a path of length ${between.length + 1}`);
  assert.deepEqual(await outOfSight(page, "#backdrop > *, #pieces > *"), []);
  assert.deepEqual(await tooSmall(page), []);
  const fives = Array.from({ length: 13 }, (_, index) => `${5 * index}`);
  assert.deepEqual(await texts(page, ".axis"), [...fives, ...fives]);
});

test("tictactoe numbers its cells, and its scores rise past the pruned branches", async () => {
  const page = await open("tictactoe analyse XOX/.O./X.. --method alpha-beta");
  assert.deepEqual(await texts(page, "#pieces .empty"), ["3", "5", "7", "8"]);
  const leaf = await forwardTo(page, /^return/);
  assert.deepEqual([leaf.puzzle, leaf.results], ["XOX / OOX / XO.", ["↑-1"]]);
  assert.equal((await forwardTo(page, /^undo/)).puzzle, "XOX / OOX / X..");
  assert.equal((await forwardTo(page, /^prune/)).running[0], "prune [8]");

  const { puzzle, results } = await press(page, "End");
  assert.deepEqual([puzzle, results.length, results.at(-1)], ["XOX / .O. / X..", 15, "↑-1"]);
  await retraces(page, 12);
});

test("minimax names the move that gave its score, and marks it on the board and in the tree", async () => {
  const page = await open("tictactoe analyse XOX/XX./.OO");
  const { beat, puzzle } = await press(page, "End");
  assert.deepEqual([beat, puzzle], ["return minimax(board=XOX/XX./.OO, player=O) → -1, from O takes 6", "XOX / XX. / .OO"]);
  const places = await page.$$eval("#rings .ring, #pieces .empty", (all) => all.map((it) => it.getAttribute("transform")));
  assert.deepEqual(places.toSorted(), ["translate(1 65)", "translate(1 65)", "translate(65 33)"]);
  const chosen = async () => (await texts(page, ".edge.chosen")).length;
  assert.equal(await chosen(), 2);
  await press(page, "ArrowLeft");
  assert.equal(await chosen(), 1);
});

test("minimax from the empty board scores the root and its nine moves", async () => {
  const { results, notices } = await press(await open("tictactoe analyse ........."), "End");
  assert.deepEqual(results, Array(10).fill("↑0"));
  assert.equal(notices[0].split(".")[0], "This run is too long to show whole");
});

test("warmup has no puzzle, and shows one recursion at a time", async () => {
  const page = await open("warmup demo");
  const factorial = await forwardTo(page, /factorial\(n=3\) → 6/);
  assert.deepEqual(factorial.calls, ["factorial(n=3) returns 6", "factorial(n=4) ← 6"]);
  assert.deepEqual(factorial.results, ["↑1", "↑1", "↑2", "↑6"]);
  const gcd = await forwardTo(page, /gcd/);
  assert.deepEqual([gcd.running, gcd.results], [["gcd(a=18, b=12)"], []]);
});

test("oop-examples traces nothing, and says how to", async () => {
  const { beat } = await press(await open("oop-examples demo"), "ArrowRight");
  assert.equal(beat, "start Nothing was recorded. Put #[trace::traced] on a function to see its calls.");
});

test("sudoku strikes out a digit that led nowhere, and tries the next", async () => {
  const page = await open("sudoku solve crates/upkeep/inputs/three.txt --method fill");
  const topRow = async (/** @type {RegExp} */ words) => (await forwardTo(page, words)).puzzle?.slice(0, 9);
  assert.equal(await topRow(/1 at row 0, column 0/), "1342.6579");
  assert.equal(await topRow(/^undo/), ".342.6579");
  assert.deepEqual(await texts(page, "#rings .undone"), ["1"]);
  assert.equal(await topRow(/8 at row 0, column 0/), "8342.6579");
});

test("a sudoku that is searched for a second solution ends on its first", async () => {
  const command = "sudoku solve crates/upkeep/inputs/three.txt";
  const { puzzle } = await press(await open(command), "End");
  assert.equal(puzzle?.replaceAll(" / ", ""), run(command.split(" ")).stdout.trim());
});
