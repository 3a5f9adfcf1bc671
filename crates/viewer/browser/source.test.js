// A student's own code, line by line: the pages of `cargo course try` and `check`.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { wrongPages } from "./catalogue.js";
import { course, finish, forwardTo, open, outOfSight, press, retraces, shown, texts, tooSmall, visit, write } from "./viewer.js";

after(finish);

/** Where a line stands in its file is no concern of these tests. */
const frames = (/** @type {{ calls: string[] }} */ { calls }) => calls.map((call) => call.replace(/ line \d+/, ""));

for (const browser of /** @type {const} */ (["chrome", "firefox"])) {
  test(`${browser}: lines run and wait, and a result arrives at its call`, async () => {
    write("warmup/numbers");
    const page = await open(course("try", "numbers", "power(2, 2)"), { browser });
    const deepest = await forwardTo(page, /return 1;/);
    assert.deepEqual(deepest.lines, ["running: return 1;", "waiting: let half = power(base, exponent / 2); 2 waiting"]);
    assert.deepEqual(frames(deepest), [0, 1, 2].map((exponent) => `power base = 2 exponent = ${exponent}`));

    const returned = await press(page, "ArrowRight");
    assert.equal(returned.lines[1], "waiting running answered: let half = power(base, exponent / 2); 1 waiting← 1");
    assert.equal(frames(await press(page, "ArrowRight"))[0], "power base = 2 exponent = 1 half = 1 new ← 1");
    assert.equal((await press(page, "u")).beat, "return power(base=2, exponent=1) → 2");

    const over = await press(page, "Home", "ArrowRight", "ArrowRight", "o", "o");
    assert.deepEqual(frames(over), ["power base = 2 exponent = 2 half = 2 new ← 2"]);
    const byCall = await press(page, "Home", "l", "ArrowRight", "ArrowRight");
    assert.equal(byCall.beat, "call power(base=2, exponent=1)");
    await press(page, "l");
    await retraces(page, 14);
  });
}

test("a discarded result is shown like any other", async () => {
  write(
    "warmup/divide",
    ["let right = merge_sort(&items[middle..]);", "let right = &items[middle..];\n    merge_sort(right);"],
  );
  const page = await open(course("check", "divide"));
  const opening = await shown(page);
  assert.deepEqual(opening.blamed, ["merge_sort(items=[1, 2, 1])"]);
  assert.equal(opening.notices[0].split(" `")[0], "items out of order expected [1, 1, 2] got [1, 2, 1]");

  await press(page, "Home");
  const { lines } = await forwardTo(page, /merge_sort\(items=\[2, 1\]\) →/);
  assert.equal(lines[0], "running answered: merge_sort(right); ← [1, 2]");
});

test("a line shows all of its results, and the tree counts the calls that it leaves out", async () => {
  write("warmup/numbers", ["n * factorial(n - 1)", "(0..30).map(|b| gcd(b, 0)).sum()"]);
  const page = await open(course("try", "numbers", "factorial(1)"), { width: 375, height: 667 });
  const { lines, calls } = await press(page, "End", "ArrowLeft");
  const results = [...Array(30).keys()].map((result) => `← ${result}`);
  assert.deepEqual([lines.at(0), calls.at(-1)].map((text) => text?.match(/← \d+/g)), [results, results]);
  assert.deepEqual(await texts(page, "#tree .folded"), ["+20"]);
});

test("a shadowed variable keeps its value, and its twin goes with the block", async () => {
  write("basics/loops", ["total += i * i;", "let total = total + i * i; // <hr>"]);
  const page = await open(course("check", "loops"));
  await press(page, "Home");
  assert.deepEqual(frames(await forwardTo(page, /}$/)), ["sum_of_squares n = 1 total = 0 shadowed i = 1 total = 1 new"]);
  assert.deepEqual(frames(await press(page, "ArrowRight")), ["sum_of_squares n = 1 total = 0 total = 1 gone"]);
  assert.deepEqual(await texts(page, "hr"), []);
});

test("a loop's variables say what they were", async () => {
  const page = await open(course("try", "loops", "doublings(3)"));
  assert.deepEqual(frames(await forwardTo(page, /days \+= 1/)), ["doublings goal = 3 size = 2 was 1 days = 0"]);
});

test("a script on an object is shown from its start", async () => {
  write(
    "oop-examples/student",
    ["self.grade = new_grade", "let grade = new_grade"],
    ['updated to {}", self.name, self.grade', 'updated to {}", self.name, grade'],
  );
  const page = await open(course("check", "student"));
  await press(page, "Home");
  assert.deepEqual(frames(await forwardTo(page, /updated to/)), [
    'update_grade self = Student { name: "Alice", grade: "A" } new_grade = "A+" grade = "A+" new',
  ]);
});

test("swapped spindles open at the first wrong call, and mark the line that made it", async () => {
  write("hanoi/towers");
  write("hanoi/moves");
  write("hanoi/recursive", ["disks - 1, start, spare, goal", "disks - 1, start, goal, spare"]);
  const { beat, lines, puzzle } = await shown(await open(course("check", "hanoi/recursive")));
  assert.deepEqual([beat, puzzle], ["call solve(disks=1, start=Left, goal=Right, spare=Middle)", "L: [2, 1] M: [] R: []"]);
  assert.equal(lines[1], "waiting wrong: solve(towers, disks - 1, start, goal, spare, report)?; 1 waiting");
});

test("the frontier does not claim to be the student's queue, which is among the variables", async () => {
  ["maze/neighbours", "maze/shortest"].forEach((stage) => write(stage));
  write("maze/astar", ["in neighbours(maze, cell) {", "in neighbours(maze, cell).into_iter().take(1) {"]);
  const page = await open(course("try", "astar", 'draw(solve, "S./.E", Style::Spreading)'));
  assert.match((await forwardTo(page, /while let/)).calls[0], /queue = {2: \(0, 0\)}/);
  assert.deepEqual((await forwardTo(page, /visit \(0, 0\)/)).frontier, ["(0, 1)", "(1, 0)"]);
  assert.deepEqual(await texts(page, "#frontier-panel .about"), ["Squares beside a visited one. Your own queue may differ."]);
});

test("a grid and a path are read whole, also in a call that waits", async () => {
  ["maze/neighbours", "maze/backtrack"].forEach((stage) => write(stage));
  const page = await open(course("try", "backtrack", 'draw(solve, "S..../####./E....", Style::Recursive)'));
  const { calls } = await forwardTo(page, /return true/);
  assert.match(calls[0], /path = \[\(0, 0\), [^…]*, \(2, 1\), \(2, 0\)\]/);
  assert.deepEqual((await texts(page, "#calls li:first-child pre"))[0]?.split("\n"), [
    "[[ true,  true,  true,  true,  true],",
    " [false, false, false, false,  true],",
    " [ true,  true,  true,  true,  true]]",
  ]);
  const clipped = () => page.$$eval(".local", (all) => all.some((it) => it.scrollWidth > it.clientWidth));
  assert(await clipped());
  await page.click("#calls");
  assert(!(await clipped()));
});

test("a move that a helper makes is named too", async () => {
  ["rules", "minimax", "best_move"].forEach((stage) => write(`tictactoe/${stage}`));
  const page = await open(course("try", "best_move", 'rate(&mut draw("XOX/XX./.OO"), Player::O)'));
  assert.equal((await press(page, "End")).beat, "return rate(board=XOX/XX./.OO, player=O) → -2, from O takes 6");
});

test("a runaway opens at the call that repeats, and a panic at its line", async () => {
  write("warmup/numbers", ["gcd(b, a % b)", "gcd(a % b, b)"], ["\n    if n == 0", "\n    if n == 1"]);
  const runaway = await shown(await open(course("try", "numbers", "gcd(12, 4)")));
  assert.deepEqual([runaway.blamed, runaway.lines[1]], [["gcd(a=0, b=4)"], "waiting wrong: gcd(a % b, b) 2 waiting"]);
  const panic = await shown(await open(course("try", "numbers", "factorial(0)")));
  assert.deepEqual([frames(panic), panic.lines], [["factorial n = 0"], ["running wrong: n * factorial(n - 1)"]]);
});

/** @type {[stages: string[], expression: string, puzzle: string][]} */
const DRAWN = [
  [["maze/neighbours", "maze/backtrack"], 'draw(solve, "S../E##", Style::Recursive)', "Sxx / E##"],
  [["hanoi/towers", "hanoi/moves", "hanoi/recursive"], "solve(&mut Towers::new(2), 2, Spindle::Left, Spindle::Right, Spindle::Middle, &mut draw(2))", "L: [] M: [] R: [2, 1]"],
  [["tictactoe/rules", "tictactoe/minimax"], 'minimax(&mut draw("XOX/XX./.OO"), Player::O)', "XOX / XX. / .OO"],
  [["sudoku/candidates", "sudoku/fill"], 'fill(&mut draw(&".".repeat(81)))', "123456789 / 456789123"],
];

for (const [stages, expression, expected] of DRAWN) {
  test(`${stages.at(-1)} is tried with its puzzle, and can be read on a phone`, async () => {
    stages.forEach((stage) => write(stage));
    const page = await open(course("try", stages.at(-1) ?? "", expression), { width: 375, height: 667 });
    assert.equal((await press(page, "End")).puzzle?.slice(0, 21), expected);
    assert.deepEqual(await outOfSight(page, "section:not([hidden]), #source .running, #tree .running rect"), []);
    assert.deepEqual(await tooSmall(page), []);
    await page.evaluate("scrollTo(0, document.body.scrollHeight)");
    assert(await (await page.$("#play"))?.isIntersectingViewport({ threshold: 1 }));
  });
}

/** Where some pages open: one for each way of finding the fault. */
const OPENINGS = new Map(Object.entries({
  "maze/astar: the estimate is not used": "wrong visit (0, 3)",
  "maze/backtrack: no base case": "wrong back out of (0, 1)",
  "maze/backtrack: dead ends stay in the path": "return solve(maze=ES.) → Some([(0, 1), (0, 2), (0, 0)])",
  "maze/shortest: a stack for a queue": "wrong visit (0, 0)",
  "maze/shortest: backtracking does the work": "wrong a path of length 5",
  "sudoku/fill: every digit is a candidate": "wrong 1 at row 0, column 0",
  "sudoku/fill: no erase": "return fill(grid=6 blanks) → false",
}));

test("every wrong maze and sudoku of the catalogue opens on something marked wrong, with the reason", async (context) => {
  write("stack/vec_stack");
  const pages = (await Promise.all(["maze", "sudoku"].map(wrongPages))).flat();
  assert.deepEqual([...OPENINGS.keys()].filter((name) => pages.every((page) => page.name !== name)), []);
  for (const { name, diagnosis, address } of pages) {
    await context.test(name, async () => {
      const page = await visit(address);
      const { beat, notices: [failure, advice] } = await shown(page);
      assert.deepEqual(await outOfSight(page, "#beat.wrong"), []);
      assert(failure.startsWith(diagnosis ?? ""), failure);
      assert.match(advice, /^(This|The failure first shows when|The run stopped inside)/);
      assert.equal(beat, OPENINGS.get(name) ?? beat);
    });
  }
});
