// Writes the page of `cargo course check` for each wrong answer in a topic's catalogue.

import { execFile } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { parse } from "smol-toml";

import { HANDOUT, ROOT, course, scratch, write, writeFrom } from "./viewer.js";

/** @typedef {{ name: string, diagnosis?: string, bodies?: string[], edits?: [string, string][] }} Entry */

/**
 * Two topics can be worked through at once. Those that this one builds on must be written.
 * @param {string} topic
 */
export async function wrongPages(topic) {
  const folder = join(ROOT, "solutions", topic, "mistakes");
  const names = readdirSync(folder).map((file) => file.replace(".toml", ""));
  names.forEach((name) => write(`${topic}/${name}`));

  const pages = [];
  for (const name of names) {
    const stage = `${topic}/${name}`;
    const catalogue = /** @type {Record<string, Entry[]>} */ (parse(readFileSync(join(folder, `${name}.toml`), "utf8")));
    const starter = readFileSync(join(HANDOUT, ".course/starters", `${stage}.rs`), "utf8");
    for (const { name: entry, diagnosis, bodies, edits = [] } of [...catalogue.mistake, ...catalogue.constant]) {
      if (bodies) writeFrom(starter, stage, [...bodies.map((body) => [" todo!()\n", ` ${body}\n`]), ...edits]);
      else write(stage, ...edits);
      /** @type {string} */
      const file = join(scratch, `${topic}-${pages.length}.html`);
      const [program, ...words] = course("check", stage, "--no-search", "--html", file);
      const cargo = ["run", "--quiet", "--bin", program, "--", ...words];
      await new Promise((resolve) => execFile("cargo", cargo, { cwd: ROOT }, resolve));
      pages.push({ name: `${stage}: ${entry}`, diagnosis, address: pathToFileURL(file).href });
    }
    write(stage);
  }
  return pages;
}
