// Times the opening of long runs' pages, from the request to the first frame.

import { addressOf, course, finish, shown, visit, write } from "./viewer.js";

for (const stage of ["warmup/memo", "tictactoe/rules", "tictactoe/minimax"]) write(stage);
const RUNS = {
  "fib(17), with source and locals": course("try", "memo", "fib(17)"),
  "minimax, with source, locals and the board": course("try", "minimax", 'minimax(&mut draw("X../.../..."), Player::O)'),
  "Hanoi's program on 12 disks": "hanoi solve 12",
  "tic-tac-toe's program on the empty board": "tictactoe analyse .........",
};

for (const [name, command] of Object.entries(RUNS)) {
  const [opening, jump] = /** @type {number[][]} */ ([[], []]);
  let steps = 0;
  for (let round = 0; round < 5; round++) {
    const page = await visit(addressOf(command));
    opening.push(await page.evaluate(timeOfNextFrame));
    await page.keyboard.press("End");
    jump.push((await page.evaluate(timeOfNextFrame)) - opening[round]);
    steps = (await shown(page)).position;
  }
  console.log(`${name}: ${steps} steps open in ${median(opening)} ms, and End takes ${median(jump)} ms`);
}
await finish();

/** @returns {Promise<number>} */
function timeOfNextFrame() {
  return new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
}

/** @param {number[]} times */
function median(times) {
  return Math.round(times.toSorted((a, b) => a - b)[times.length >> 1]);
}
