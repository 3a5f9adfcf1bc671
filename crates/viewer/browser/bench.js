// Times the opening of long runs' pages, from the request to the first frame.

import { addressOf, finish, shown, visit } from "./viewer.js";

const COMMANDS = ["hanoi solve 12", "tictactoe analyse ........."];

for (const command of COMMANDS) {
  const [opening, jump] = /** @type {number[][]} */ ([[], []]);
  let steps = 0;
  for (let round = 0; round < 5; round++) {
    const page = await visit(addressOf(command));
    opening.push(await page.evaluate(timeOfNextFrame));
    await page.keyboard.press("End");
    jump.push((await page.evaluate(timeOfNextFrame)) - opening[round]);
    steps = (await shown(page)).position;
  }
  console.log(`${command}: ${steps} steps open in ${median(opening)} ms, and End takes ${median(jump)} ms`);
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
