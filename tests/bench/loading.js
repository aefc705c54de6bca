// A first visit over a slow line, to two built sites by turns:
//
//   node tests/bench/loading.js OLD_SITE NEW_SITE [ROUNDS]

import { cpus } from "node:os";

import { launchChromium } from "../support/browsers.js";
import { readSite } from "../support/server.js";
import { median, report } from "./measure.js";
import { serveSlowly } from "./slow-host.js";

const LINE = { bitsPerSecond: 9e6, roundTripMillis: 100 };
/** In each, the computer is to move. */
const VISITS = {
  "Pounce, Medium": "game=pounce&level=medium&seed=1&moves=c3",
  "Pentet, Expert": "game=pentet&level=expert&seed=1&moves=K10,L9,N10",
};

/** Runs in the page. Sets `window.times` to a promise of the milliseconds since the visit began. */
function watch() {
  /** Resolves just after the first frame in which `isSo` holds has been painted. */
  async function painted(isSo) {
    do await new Promise(requestAnimationFrame);
    while (!isSo());
    await new Promise((wake) => setTimeout(wake));
    return performance.now();
  }
  const hasStarted = () => document.documentElement.hasAttribute("data-ready");
  const hasBoard = () => {
    const place = document.getElementById("board-place");
    return place?.offsetWidth > 0 && (hasStarted() || getComputedStyle(place).backgroundImage !== "none");
  };
  const hasAnswered = () => hasStarted() && document.querySelector("[role=status]").textContent.includes("Your turn");
  window.times = Promise.all([hasBoard, hasStarted, hasAnswered].map(painted));
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {Map<string, Buffer>} site
 * @param {string} query
 * @returns {Promise<Record<string, number>>} the figures of one visit in a fresh profile
 */
async function visit(browser, site, query) {
  const [host, context] = await Promise.all([serveSlowly(site, LINE), browser.newContext()]);
  try {
    const page = await context.newPage();
    await page.addInitScript(watch);
    await page.goto(`${host.url}?${query}`, { waitUntil: "commit" });
    await page.waitForFunction(() => window.times?.then(() => true), null, { timeout: 60_000 });
    const sent = host.sent;
    const [board, started, answered] = await page.evaluate(() => window.times);
    return {
      "frame and empty board painted, ms": board,
      "game painted, ms": started,
      "computer's first answer, ms": answered,
      "sent by then, KB": sent / 1000,
      "whole site, KB": host.size / 1000,
    };
  } finally {
    await context.close();
    host.close();
  }
}

const [before, after, rounds = "7"] = process.argv.slice(2);
if (!after) throw new Error("Name two sites: node tests/bench/loading.js OLD_SITE NEW_SITE [ROUNDS]");
const sites = [before, after].map((folder) => readSite(folder));
const browser = await launchChromium();
try {
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}`);
  console.log(`${LINE.bitsPerSecond / 1e6} Mbit/s, ${LINE.roundTripMillis} ms round trips, gzip. Medians of ${rounds}, with their ranges.`);
  for (const [name, query] of Object.entries(VISITS)) {
    const results = [[], []];
    for (let round = 0; round < Number(rounds); round += 1) {
      for (const index of round % 2 ? [1, 0] : [0, 1]) results[index].push(await visit(browser, sites[index], query));
    }
    console.log(`${name}: old, new, and new over old`);
    for (const figure of Object.keys(results[0][0])) {
      const [old, next] = results.map((visits) => visits.map((figures) => Math.round(figures[figure])));
      const column = (values) => `${median(values)} (${Math.min(...values)}–${Math.max(...values)})`.padEnd(20);
      report(figure, `${column(old)}${column(next)}${(median(next) / median(old)).toFixed(2)}`);
    }
  }
} finally {
  await browser.close();
}
