// The searches in Chromium's worker, against the same work done natively.

import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";

import { ROOT } from "../support/server.js";
import { goalOf, runSearch, searchWorkers, startSearchWorker } from "../support/search.js";
import { until } from "../support/until.js";
import { median, megabytes, memoryOf, report } from "./measure.js";

const PARLOUR = join(resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target"), "release", "parlour");
const ROUNDS = 5;
const NODES = 500_000;
const OPENINGS = ["K10 L9 N10 J10", "K10 L11 G10 J9", "K10 K9 K13 M10", "K10 M9 K7 H9 N10 L11"];

const goals = {};
const search = (game, moves, level, nodes) => ({ game, moves, level, nodes });

/** A worker of the site's own, and a function that times a job in it. */
async function connect(open) {
  const tab = await open("chat=off");
  await startSearchWorker(tab);
  const worker = await until(() => searchWorkers(tab)[1]);
  const run = async (job, stopAfter) => {
    const goal = (goals[`${job.game} ${job.level}`] ??= await goalOf(tab, job.game, job.level));
    return runSearch(tab, { ...job, goal }, stopAfter);
  };
  /** A search of another game makes the worker drop its tables. */
  const cool = () => run(search("pancet", [], "perfect"));
  return { tab, worker, run, cool };
}

/** Runs in the worker, whose module is already loaded. */
async function solveOpenings() {
  const parlour = await import(new URL("search.js", location.href).href);
  const since = performance.now();
  return { nodes: parlour.solveOpenings(), millis: performance.now() - since };
}

async function pounce(open) {
  const { tab, worker, run, cool } = await connect(open);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    const [, nodes, seconds] = String(execFileSync(PARLOUR, ["bench", "pounce"])).match(/(\d+) nodes +([\d.]+) s/);
    rounds.push({ nodes, native: seconds * 1000, browser: await worker.evaluate(solveOpenings) });
  }
  console.log("Pounce: the 144 openings");
  report("nodes, native and in Chromium", `${rounds[0].nodes}, ${rounds[0].browser.nodes}`);
  report("time, native and in Chromium", `${median(rounds.map((r) => r.native))} ms, ${median(rounds.map((r) => r.browser.millis)).toFixed(0)} ms`);
  report("Chromium's time over native", median(rounds.map((r) => r.browser.millis / r.native)).toFixed(2));

  let longest = 0;
  for (const first of ["a1", "b1", "c1", "b2", "c2", "c3"]) {
    for (const second of ["e4", "d5", "a4", "e2"]) {
      const moves = [first, second];
      for (let report; moves.length < 7 && report?.lines[0].value.Win !== 1; ) {
        await cool();
        report = await run(search("pounce", moves, "perfect"));
        longest = Math.max(longest, report.millis);
        moves.push(report.lines[0].moves[0]);
      }
    }
  }
  report("longest Perfect move, from empty tables", `${longest.toFixed(0)} ms`);
  report("worker's memory", megabytes(await memoryOf("search", worker)));
  await tab.close();
}

/** The node rates of `parlour bench`, with the processor's own vectors and with the plain ones. */
function nativeMaster() {
  const lines = String(execFileSync(PARLOUR, ["bench", "pentet", "--plain"]));
  const [native, plain] = Array.from(lines.matchAll(/(\d+) nodes\/s/g), ([, rate]) => Number(rate));
  return { native, plain };
}

/** How much longer a new worker takes over its first search: it fetches weights and builds tables. */
async function firstMove(open) {
  const { tab, run } = await connect(open);
  const times = [];
  for (const moves of OPENINGS) times.push((await run(search("pentet", moves.split(" "), "master", 50_000))).millis);
  await tab.close();
  return times[0] - median(times.slice(1));
}

async function master(open) {
  const { tab, worker, run, cool } = await connect(open);
  const sum = (all, name) => all.reduce((total, one) => total + one[name], 0);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    await cool();
    const searches = [];
    for (const moves of OPENINGS) searches.push(await run(search("pentet", moves.split(" "), "master", NODES)));
    const browser = (sum(searches, "nodes") / sum(searches, "millis")) * 1000;
    rounds.push({ browser, ...nativeMaster(), first: await firstMove(open) });
  }
  const middle = (figure) => median(rounds.map(figure));
  console.log(`Master: ${OPENINGS.length} openings, ${NODES} nodes each`);
  report("nodes a second: native, plain, Chromium", ["native", "plain", "browser"].map((where) => middle((r) => r[where]).toFixed(0)).join(", "));
  report("the native rate over the plain one", middle((r) => r.native / r.plain).toFixed(2));
  report("Chromium's rate over the plain one", middle((r) => r.browser / r.plain).toFixed(2));
  report("a first move's time beyond a later one's", `${middle((r) => r.first).toFixed(0)} ms`);

  const stops = [];
  for (let index = 0; index < 40; index += 1) {
    const job = search("pentet", OPENINGS[index % OPENINGS.length].split(" "), "master", 1e9);
    stops.push((await run(job, 100 + 7 * index)).millis);
  }
  report("from stop to answer, median and longest", `${median(stops).toFixed(0)} ms, ${Math.max(...stops).toFixed(0)} ms`);
  await run(search("pounce", ["a1", "b3", "d1"], "perfect"));
  await run(search("pentet", OPENINGS[0].split(" "), "master", NODES));
  report("worker's memory, after Pounce as well", megabytes(await memoryOf("search", worker)));
  await tab.close();
}

export async function engines(open) {
  await pounce(open);
  await master(open);
}
