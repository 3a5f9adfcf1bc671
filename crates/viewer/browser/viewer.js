// Runs a program with --html, and opens its page in Chromium.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

assert(process.env.CHROMIUM, "set CHROMIUM to the browser's path, or run .ci/browser");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const folder = mkdtempSync(join(tmpdir(), "viewer-"));
/** @type {Map<string, string>} */
const written = new Map();
/** @type {string[]} Script errors, and requests for anything but the page itself. */
const faults = [];

afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(faults, []);
});

/** @param {string} command A topic, or `specimen`, and its arguments. */
function pageOf(command) {
  const known = written.get(command);
  if (known) return known;
  const [name, ...words] = command.split(" ");
  const file = join(folder, `${written.size}.html`);
  const program = name === "specimen" ? name : `${name}-solution`;
  const cargo = ["run", "--quiet", "--bin", program, "--", ...words, "--html", file];
  const cwd = new URL("../../..", import.meta.url);
  const { stderr } = spawnSync("cargo", cargo, { cwd, stdio: ["ignore", "ignore", "pipe"] });
  assert(existsSync(file), `${command} wrote no page:\n${stderr}`);
  written.set(command, pathToFileURL(file).href);
  return pathToFileURL(file).href;
}

/** @type {(command: string, options?: BrowserContextOptions) => Promise<Page>} */
export async function open(command, options) {
  const address = pageOf(command);
  const page = await browser.newPage(options);
  page.on("pageerror", (error) => faults.push(`${command}: ${error}`));
  page.on("request", (request) => request.url() === address || faults.push(request.url()));
  await page.goto(address);
  return page;
}

/**
 * What a reader sees, in words. Stacks are listed from the top.
 * @param {Page} page
 */
export function shown(page) {
  return page.evaluate(() => {
    const all = (/** @type {string} */ selector) =>
      [...document.querySelectorAll(selector)]
        .filter((element) => element.checkVisibility())
        .map((element) => element.textContent ?? "");
    return {
      position: Number(all("#position")[0].split(" ")[0].replaceAll(",", "")),
      beat: all("#beat")[0],
      puzzle: document.getElementById("puzzle")?.ariaLabel,
      calls: all("#calls li:not(.gap)"),
      frames: all("#frames li:not(.gap)"),
      running: [...document.querySelectorAll("#tree .running > title")].map((it) => it.textContent),
      results: all("#tree .result"),
      notices: all(".notice"),
    };
  });
}

/**
 * Steps forward until the beat's words match, and returns what is then shown.
 * @type {(page: Page, words: RegExp) => ReturnType<typeof shown>}
 */
export async function forwardTo(page, words) {
  for (let before = -1; ; ) {
    await page.keyboard.press("ArrowRight");
    const now = await shown(page);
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
  await page.keyboard.press("Home");
  const seen = [];
  for (let position = 0; position < count; position++) {
    seen.push(await shown(page));
    assert.equal(seen[position].position, position);
    await page.keyboard.press("ArrowRight");
  }
  for (const earlier of seen.toReversed()) {
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await shown(page), earlier);
  }
}
