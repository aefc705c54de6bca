// Master's inner loops have twins in WebAssembly SIMD, which no native test runs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { command } from "./support/command.js";
import { open } from "./support/harness.js";
import { goalOf, runSearch, startSearchWorker } from "./support/search.js";

const NODES = 30_000;

/** The last `info` line of the native engine, as the worker would report it. */
function natively(moves) {
  const options = ["Game value pentet", "Size value 19", "Seed value 1"].map((text) => `setoption name ${text}`);
  const input = ["ugi", ...options, `position startpos moves ${moves}`, `go nodes ${NODES}`, ""].join("\n");
  const output = execFileSync(command(), ["engine"], { input });
  const [, score, nodes, line] = [...String(output).matchAll(/score cp (-?\d+) nodes (\d+).* pv (.*)/g)].at(-1);
  return { nodes: Number(nodes), lines: [{ moves: line.trim().split(" "), value: { Estimate: Number(score) } }] };
}

test("a search to a node limit is the same in the browser as natively", async () => {
  const page = await open("chat=off");
  const goal = await goalOf(page, "pentet", "master");
  for (const moves of ["K10 L9 N10 J10", "K10 M9 K7 H9 N10"]) {
    await startSearchWorker(page);
    const { nodes, lines } = await runSearch(page, { game: "pentet", moves: moves.split(" "), goal, nodes: NODES });
    assert.deepEqual({ nodes, lines }, natively(moves));
  }
});
