// Has a program write its page, and opens that in a browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

/** @import { Browser, Frame, KeyInput, Page } from "puppeteer-core" */

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "viewer-"));
/** @type {string[]} Script errors, and requests that leave the machine. */
const faults = [];
/** @type {Map<string, string>} */
const written = new Map();
/** @type {Map<string, Browser>} */
const browsers = new Map();

/** Closes all that was opened, none of which may have gone wrong. */
export async function finish() {
  await Promise.all([...browsers.values()].map((browser) => browser.close()));
  rmSync(scratch, { recursive: true });
  assert.deepEqual(faults, []);
}

/**
 * Runs a program of the workspace. A topic's name stands for its reference program.
 * @param {string[]} command
 */
export function run([name, ...words]) {
  const program = ["specimen", "course", "grade"].includes(name) ? name : `${name}-solution`;
  const cargo = ["run", "--quiet", "--bin", program, "--", ...words];
  return spawnSync("cargo", cargo, { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity });
}

export const HANDOUT = join(scratch, "handout");

/**
 * Puts a stage's solution in a student's handout, with each pair of texts exchanged.
 * @type {(stage: string, ...edits: [old: string, now: string][]) => void}
 */
export function write(stage, ...edits) {
  const text = readFileSync(join(ROOT, "solutions", fileOf(stage)), "utf8");
  writeFrom(text.replace(/ *\/\/ \w+ SOLUTION\r?\n/g, ""), stage, edits);
}

const fileOf = (/** @type {string} */ stage) => `${stage.replace("/", "/src/")}.rs`;

/**
 * The same, starting from any text.
 * @type {(text: string, stage: string, edits: string[][]) => void}
 */
export function writeFrom(text, stage, edits) {
  if (!existsSync(HANDOUT)) run(["course", "handout", "--out", HANDOUT]);
  for (const [old, now] of edits) {
    assert(text.includes(old), `${stage} no longer has ${old}`);
    text = text.replace(old, now);
  }
  writeFileSync(join(HANDOUT, "exercises", fileOf(stage)), text);
}

/**
 * `cargo course`, in that handout.
 * @param {string[]} words
 */
export const course = (...words) => ["course", ...words, "--course", HANDOUT];

/** @param {string | string[]} command */
export function addressOf(command) {
  const file = written.get(`${command}`) ?? join(scratch, `${written.size}.html`);
  if (!written.has(`${command}`)) {
    const words = typeof command === "string" ? command.split(" ") : command;
    const { stdout, stderr } = run([...words, "--html", file]);
    assert(existsSync(file), `${command} wrote no page:\n${stdout}${stderr}`);
    written.set(`${command}`, file);
  }
  return pathToFileURL(file).href;
}

/** @typedef {{ width?: number, height?: number, browser?: "chrome" | "firefox" }} Options */

/**
 * Each browser has one tab, which every test uses in turn.
 * @type {(address: string, options?: Options) => Promise<Page>}
 */
export async function visit(address, { width = 1280, height = 720, browser = "chrome" } = {}) {
  const [page] = await (browsers.get(browser) ?? (await launch(browser))).pages();
  await page.setViewport({ width, height });
  await page.goto(address);
  return page;
}

/** @type {(command: string | string[], options?: Options) => Promise<Page>} */
export const open = (command, options) => visit(addressOf(command), options);

/** @param {"chrome" | "firefox"} name */
async function launch(name) {
  const executablePath = process.env[name === "chrome" ? "CHROMIUM" : "FIREFOX"];
  assert(executablePath, "set CHROMIUM and FIREFOX to the browsers' paths, or run .ci/browser");
  // Chromium has no sandbox for root, who runs CI's containers.
  const args = name === "chrome" && process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const browser = await puppeteer.launch({ browser: name, executablePath, args, timeout: 120_000 });
  browsers.set(name, browser);
  const [page] = await browser.pages();
  page.on("pageerror", (error) => faults.push(`${error}`));
  page.on("request", (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()));
  return browser;
}

/**
 * What a reader sees, in words. Stacks are listed from the top.
 * @param {Page | Frame} page
 */
export function shown(page) {
  return page.evaluate(() => {
    const all = (/** @type {string} */ selector) =>
      [...document.querySelectorAll(selector)]
        .filter((element) => element.checkVisibility({ visibilityProperty: true }))
        .map((element) => (element.textContent ?? "").replace(/\s+/g, " ").trim());
    return {
      position: Number(all("#position")[0].split(" ")[0].replaceAll(",", "")),
      beat: all("#beat")[0],
      puzzle: document.getElementById("puzzle")?.ariaLabel,
      calls: all("#calls li:not(.gap)"),
      frames: all("#frames li:not(.gap)"),
      frontier: all("#frontier li:not(.gap)"),
      lines: [...document.querySelectorAll("#source li[class]")].map(({ className, children: [code, notes] }) =>
        `${className}: ${code.textContent?.trim()} ${notes.textContent}`.trim(),
      ),
      running: [...document.querySelectorAll("#tree .running > title")].map((it) => it.textContent),
      blamed: [...document.querySelectorAll("#tree .blamed > title")].map((it) => it.textContent),
      results: all("#tree .result"),
      notices: all("#failure-text, #advice, #places li, #cut").filter(Boolean),
    };
  });
}

/**
 * Presses the keys in turn, and returns what is then shown.
 * @type {(page: Page, ...keys: KeyInput[]) => ReturnType<typeof shown>}
 */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return shown(page);
}

/**
 * Steps forward until the beat's words match, and returns what is then shown.
 * @type {(page: Page, words: RegExp) => ReturnType<typeof shown>}
 */
export async function forwardTo(page, words) {
  for (let before = -1; ; ) {
    const now = await press(page, "ArrowRight");
    if (words.test(now.beat)) return now;
    assert.notEqual(now.position, before, `the run ends with no beat like ${words}`);
    before = now.position;
  }
}

/**
 * Checks that each of the first `count` steps looks the same going back as going forward.
 * @type {(page: Page, count: number) => Promise<void>}
 */
export async function retraces(page, count) {
  const seen = [await press(page, "Home")];
  while (seen.length < count) seen.push(await press(page, "ArrowRight"));
  assert.deepEqual(seen.map(({ position }) => position), [...seen.keys()]);
  for (const earlier of seen.toReversed().slice(1)) {
    assert.deepEqual(await press(page, "ArrowLeft"), earlier);
  }
}

/**
 * Those of the elements that are not wholly within the page and their panels. A phone may scroll down.
 * @type {(page: Page, selector: string) => Promise<string[]>}
 */
export function outOfSight(page, selector) {
  return page.$$eval(selector, (elements) => {
    if (elements.length === 0) return ["there are none"];
    const screen = new DOMRect(0, -scrollY, innerWidth, innerWidth > 700 ? innerHeight : Infinity);
    const isHidden = (/** @type {Element} */ element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return [screen, element.closest("section")?.getBoundingClientRect() ?? screen].some(
        (it) => left < it.left || top < it.top || right > it.right || bottom > it.bottom,
      );
    };
    return elements.filter(isHidden).map((element) => element.outerHTML.slice(0, 80));
  });
}

/** @type {(page: Page, selector: string) => Promise<(string | null)[]>} */
export const texts = (page, selector) => page.$$eval(selector, (all) => all.map((it) => it.textContent));

/**
 * The texts that are drawn less than 10 pixels high.
 * @param {Page} page
 */
export function tooSmall(page) {
  return page.$$eval("body *", (all) => {
    const pixels = (/** @type {Element} */ it) =>
      parseFloat(getComputedStyle(it).fontSize) * (it instanceof SVGTextElement ? (it.getScreenCTM()?.a ?? 0) : 1);
    const hasText = (/** @type {Element} */ it) => it.firstChild instanceof Text && it.getClientRects().length > 0;
    return all.filter((it) => hasText(it) && pixels(it) < 10).map((it) => it.outerHTML);
  });
}
