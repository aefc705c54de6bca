// Speaks to a search worker directly, in the form of crates/worker/src/envelope.rs.

import { until } from "./until.js";

/** Whether a Playwright worker is one that searches. */
export const searches = (worker) => worker.url().includes("?search");

/** A Playwright page's search workers, oldest first. */
export const searchWorkers = (page) => page.workers().filter(searches);

/** A first move in each game, which leaves the computer to answer. */
const OPENING = { pounce: "a1", pentet: "K10", pancet: "C" };

/**
 * The goal of a search at this level. Its form is the build's own, so it is taken from a request
 * that a page makes, in a new tab beside `page`.
 */
export async function goalOf(page, game, level) {
  const tab = await page.context().newPage();
  await tab.addInitScript(() => {
    Worker.prototype.postMessage = ([request]) => (window.goal ??= request.Start?.[1].goal.Play);
  });
  await tab.goto(new URL(`?chat=off&game=${game}&level=${level}&first=you&moves=${OPENING[game]}`, page.url()).href);
  const goal = await until(() => tab.evaluate(() => window.goal !== undefined && { Play: window.goal }));
  await tab.close();
  return goal;
}

/** Starts another search worker in `page`, for `runSearch`. */
export async function startSearchWorker(page) {
  const url = (await until(() => searchWorkers(page)[0])).url();
  await page.evaluate(
    (url) => new Promise((ready) => ((window.worker = new Worker(url, { type: "module" })).onmessage = () => ready())),
    url,
  );
}

/**
 * Runs a search in that worker. Resolves to its report, and the milliseconds since it began, or
 * since it was stopped after `stopAfter`.
 */
export function runSearch(page, { game, moves, goal, nodes }, stopAfter) {
  return page.evaluate(
    ([game, search, stopAfter]) =>
      new Promise((done) => {
        const post = (request) => window.worker.postMessage([request, []]);
        let since = performance.now();
        window.worker.onmessage = ({ data: [said] }) => {
          const report = said.Reply?.Done?.[1];
          if (report) done({ ...report, nodes: Number(report.nodes), millis: performance.now() - since });
        };
        post({ Start: [1, { ...search, setup: { game, options: new Map([["size", "19"]]), starter: "green" } }] });
        if (stopAfter) setTimeout(() => ((since = performance.now()), post({ Finish: 1 })), stopAfter);
      }),
    [game, { moves, goal, nodes, seed: 1 }, stopAfter],
  );
}
