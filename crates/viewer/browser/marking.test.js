// The marking page of `cargo grade mark`, on a small class that is graded here.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import axe from "axe-core";

import { ROOT, finish, run, scratch, visit } from "./viewer.js";

/** @import { ChildProcess } from "node:child_process" */
/** @import { KeyInput, Page } from "puppeteer-core" */

const RESULTS = join(scratch, "results");
const MARKUP = "<img src=x onerror=alert(1)>";
/** @type {ChildProcess[]} */
const servers = [];
let address = "";

/** Starts the server itself, and not Cargo, so that it can be killed. */
async function serve(marker = "kim") {
  const program = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug/grade");
  const server = spawn(program, ["mark", RESULTS, "--as", marker]);
  servers.push(server);
  const [said] = await once(server.stdout, "data");
  return { server, address: `${said}`.match(/http\S+/)?.[0] ?? "" };
}

before(async () => {
  const right = readFileSync(join(ROOT, "solutions/warmup/src/numbers.rs"), "utf8").replace(/.* SOLUTION\n/g, "");
  const wrong = right.replace("n * factorial", "n + factorial");
  const texts = { ann: wrong.replace("return 1;", `return 1; // ${MARKUP}`), bo: wrong, cy: wrong, di: right };
  for (const [student, text] of Object.entries(texts)) {
    mkdirSync(join(scratch, "class", student), { recursive: true });
    writeFileSync(join(scratch, "class", student, "numbers.rs"), text);
  }
  const graded = run(["grade", "run", join(scratch, "class"), "--out", RESULTS, "--stage", "numbers"]);
  assert.equal(graded.status, 0, graded.stderr);
  ({ address } = await serve());
});

after(async () => {
  servers.forEach((server) => server.kill("SIGKILL"));
  await finish();
});

const of = (/** @type {string} */ student) => `mark?student=${student}&stage=warmup/numbers&function=factorial`;
const text = (/** @type {Page} */ page, selector = "main") => page.$eval(selector, (it) => it.textContent ?? "");

/** Presses a key that loads a page. @type {(page: Page, key: KeyInput) => Promise<unknown>} */
const go = (page, key) => Promise.all([page.waitForNavigation(), page.keyboard.press(key)]);

/** Goes to a field by its key, fills it and those after it, and sends the form. @type {(page: Page, key: KeyInput, ...texts: string[]) => Promise<void>} */
async function fill(page, key, ...texts) {
  await page.bringToFront();
  await page.keyboard.press(key);
  for (const [index, typed] of texts.entries()) {
    if (index > 0) await page.keyboard.press("Tab");
    await page.keyboard.type(typed);
  }
  await go(page, "Enter");
}

/** Waits until grades.csv gives these totals and statuses. @param {string} wanted */
async function gradesBecome(wanted) {
  const rows = () => readFileSync(join(RESULTS, "grades.csv"), "utf8").trim().split("\n").slice(1);
  const grades = () => rows().map((row) => row.split(",")).map((cells) => `${cells[3]} ${cells[5]}`).join(", ");
  for (let tries = 0; tries < 100 && grades() !== wanted; tries++) await pause(100);
  assert.equal(grades(), wanted);
}

test("a comment, a rubric item for a group, a change of it and an undo, all by keyboard", async () => {
  const page = await visit(`${address}mark`);
  assert.match(await text(page, ".roll"), /3 · factorial/);
  assert((await text(page, ".source")).includes(MARKUP));
  await gradesBecome("7.14 graded, 7.14 graded, 7.14 graded, 10 graded");

  await fill(page, "c", MARKUP, "-1");
  assert.match(await text(page, "#points"), /Stage 6.14/);
  assert.equal(await page.$("main img"), null);
  await fill(page, "i", "plus", "-2", "It adds.");
  await page.keyboard.press("g");
  await page.$eval("[name=member][value=cy]", (box) => box.removeAttribute("checked"));
  await go(page, "1");
  await gradesBecome("4.14 graded, 5.14 graded, 7.14 graded, 10 graded");

  await page.$eval("[name=points][value]", (field) => field.setAttribute("value", "-3"));
  await Promise.all([page.waitForNavigation(), page.$eval("button[value=rubric]", (it) => it.click())]);
  await gradesBecome("3.14 graded, 4.14 graded, 7.14 graded, 10 graded");
  await go(page, "u");
  await gradesBecome("4.14 graded, 5.14 graded, 7.14 graded, 10 graded");
  assert(readFileSync(join(RESULTS, "students/bo/feedback.txt"), "utf8").includes("It adds."));
  await go(page, "j");
  assert.match(await text(page, "aside h2"), /bo/);
  await fill(page, "f", "9");
  await gradesBecome("4.14 graded, 7 graded, 7.14 graded, 10 graded");
  await go(page, "u");
});

test("two tabs that disagree on one student lose neither decision", async () => {
  const first = await visit(address + of("cy"));
  const second = await first.browser().newPage();
  await second.goto(address + of("cy"));
  await fill(first, "t", "9");
  await fill(second, "t", "8");
  assert.match(await text(second, "aside"), /Two decisions disagree.*9.*8/);
  assert.match(await text(second, "aside h2"), /review/);
  await go(second, "u");
  await gradesBecome("4.14 graded, 5.14 graded, 9 graded, 10 graded");
  await second.close();
});

test("each comment that was shown is there after the server is killed among writes", async () => {
  const shown = [];
  for (const round of [1, 2, 3, 4, 5]) {
    const { server, address: own } = await serve("lee");
    const work = (await (await fetch(own + of("di"))).text()).match(/name="work" value="(\w+)"/)?.[1] ?? "";
    const form = { student: "di", stage: "warmup/numbers", work, do: "comment", line: "warmup/numbers.rs:30" };
    setTimeout(() => server.kill("SIGKILL"), 60 + 17 * round);
    for (let number = 0; ; number++) {
      const body = new URLSearchParams({ ...form, text: `note ${round}.${number};` });
      const options = /** @type {const} */ ({ method: "POST", redirect: "manual", headers: { origin: new URL(own).origin } });
      const answer = await fetch(`${own}act`, { ...options, body }).catch(() => null);
      if (!answer) break;
      assert.equal(answer.status, 303);
      shown.push(body.get("text") ?? "");
    }
  }
  const said = await text(await visit((await serve("lee")).address + of("di")));
  assert(shown.length > 0);
  assert.deepEqual(shown.filter((note) => !said.includes(note)), []);
});

test("it answers only at its own address, and to its own pages", async () => {
  const { origin, pathname, port } = new URL(address);
  /** @type {(path: string, headers: Record<string, string>, body?: string) => Promise<number | undefined>} */
  const status = (path, headers, body) =>
    new Promise((resolve, reject) => {
      const all = { "content-type": "application/x-www-form-urlencoded", ...headers };
      const options = { host: "127.0.0.1", port, path, headers: all, method: body ? "POST" : "GET" };
      request(options, (answer) => resolve(answer.resume().statusCode)).on("error", reject).end(body);
    });
  assert.equal(await status(pathname, {}), 200);
  assert.equal(await status("/", {}), 404);
  assert.equal(await status(`${pathname}grades.csv`, {}), 404);
  assert.equal(await status(`${pathname}mark?student=..`, {}), 400);
  assert.equal(await status(pathname, { host: `example.test:${port}` }), 403);
  assert.equal(await status(`${pathname}act`, { origin: "http://example.test" }, "do=all-on-time"), 403);
  assert.equal(await status(`${pathname}act`, {}, "do=all-on-time"), 403);
  assert.equal(await status(`${pathname}act`, { origin }, "x".repeat(300_000)), 413);
});

test("it fits a laptop, and can be read in light and in dark", async () => {
  for (const value of ["light", "dark"]) {
    const page = await visit(address + of("ann"), { width: 1280, height: 720 });
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert(await page.$eval("[data-key=f]", (it) => it.getBoundingClientRect().bottom < innerHeight));
    await page.evaluate(axe.source);
    const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run({ runOnly: ['wcag2a', 'wcag2aa'] })"));
    assert.deepEqual(violations.map((it) => `${it.id}: ${it.nodes[0].html}`), []);
  }
});
