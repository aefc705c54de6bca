// Master's inner loops have twins in WebAssembly SIMD, which no native test runs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { command } from "./support/command.js";
import { open, until } from "./support/harness.js";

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
  const url = (await until(() => page.workers()[0])).url();
  for (const moves of ["K10 L9 N10 J10", "K10 M9 K7 H9 N10"]) {
    const setup = { game: "pentet", options: { size: "19" }, starter: "green" };
    const order = JSON.stringify({ Start: [1, { setup, moves: moves.split(" "), wanted: { Move: "master" }, seed: 1, nodes: NODES }] });
    const { nodes, lines } = await page.evaluate(
      ([url, order]) =>
        new Promise((done) => {
          const worker = new Worker(url, { type: "module" });
          worker.onmessage = ({ data }) => {
            const reply = JSON.parse(data);
            if (reply === "Ready") worker.postMessage(order);
            if (reply.Done) done(reply.Done[1]);
          };
        }),
      [url, order],
    );
    assert.deepEqual({ nodes, lines }, natively(moves));
  }
});
