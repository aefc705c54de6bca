// A visit that comes back to a large library: `node tests/bench/returning.js FILE [OLD_SITE]`.
// FILE has real games, and is stored ten times over. OLD_SITE is another build, to compare with.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "playwright-core";

import { chromiumOptions } from "../support/browsers.js";
import { readSite, serve } from "../support/server.js";
import { median, report } from "./measure.js";

const [file, oldSite] = process.argv.slice(2);
const games = readFileSync(file, "utf8").split(/^(?=\[Game )/m);
const ANALYSIS = "?game=pentet&size=19&players=2&moves=K10&mode=analysis";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} tab
 * @param {string} selector
 * @returns {Promise<number>} milliseconds from the visit's start until something fits it
 */
async function appears(tab, selector) {
  const seen = (/** @type {string} */ selector) => document.querySelector(selector) && performance.now();
  return Number(await (await tab.waitForFunction(seen, selector, { polling: 5 })).jsonValue());
}

/**
 * Stores games in a profile on disk, and times later visits to it.
 * @param {string | undefined} site
 * @param {string} text
 * @param {number} times how often the text is repeated
 * @param {number} rounds
 */
async function measure(site, text, times, rounds) {
  const [host, folder] = [await serve({ site: readSite(site) }), mkdtempSync(join(tmpdir(), "parlour-"))];
  const context = await chromium.launchPersistentContext(folder, { ...chromiumOptions(), serviceWorkers: "block" });
  context.setDefaultTimeout(600_000);
  const tab = await context.newPage();
  await tab.goto(host.url);
  await appears(tab, "html[data-loaded]");
  await tab.evaluate(([text, times]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(Array(times).fill(new Blob([String(text)])), "games.pgn"));
    document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer }));
  }, [text, times]);
  await tab.locator("#record-summary", { hasText: /^[\d,]+ games/ }).waitFor();
  const stored = await tab.locator("#record-summary").textContent();

  const [pages, answers] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < rounds; round += 1) {
    await tab.goto(`${host.url}?game=pounce&seed=${round}`);
    await appears(tab, "html[data-loaded]");
    const pressed = await tab.evaluate(() => (document.getElementById("games-button")?.click(), performance.now()));
    pages.push((await appears(tab, "#record-list li:nth-child(100)")) - pressed);
    await tab.goto(`${host.url}${ANALYSIS}&seed=${round}`);
    // A build whose explorer is a tab.
    await appears(tab, "#explorer, #explorer-tab");
    await tab.evaluate(() => document.getElementById("explorer-tab")?.click());
    answers.push(await appears(tab, "#explorer[aria-busy=false] .played button"));
  }
  await context.close();
  host.close();
  rmSync(folder, { recursive: true });
  const [page, answer] = [median(pages), median(answers)];
  report(`${site ?? "this build"}, ${stored}`, `first page ${page.toFixed(0)} ms, explorer ${answer.toFixed(0)} ms`);
  return { page, answer };
}

const small = await measure(undefined, games.slice(0, 100).join(""), 1, 5);
const large = await measure(undefined, games.join(""), 10, 5);
report("first page, large over small", (large.page / small.page).toFixed(2));
if (oldSite) {
  const old = await measure(oldSite, games.join(""), 10, 1);
  report("explorer, old over new", (old.answer / large.answer).toFixed(1));
}
