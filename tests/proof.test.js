import assert from "node:assert/strict";
import { test } from "node:test";

import { newContext, openIn, serve, until } from "./support/harness.js";
import { loaded, movesOf, play, press, reads, sit, tab } from "./support/play.js";

const RULES = "game=pentet&size=19&tournament=off";
const ANALYSIS = `${RULES}&mode=analysis&moves=K10,L10`;
const isProof = (path) => path.endsWith("/pente19.proof");

/** A page whose every request reaches `host`. */
async function visit(host, query) {
  const context = await newContext({ reducedMotion: "reduce", serviceWorkers: "block" });
  return loaded(await openIn(context, `${host.url}?${query}`));
}

test("analysis shows the proof's win", async () => {
  const page = await sit(ANALYSIS);
  await press(page, "Best moves");
  await reads(page, "#lines", /wins in \d+ moves/);
});

test("the proof is fetched only when a search needs it, and Master plays by it", async () => {
  const host = await serve();
  await play(await visit(host, `${RULES}&level=expert&first=computer&chat=off`), "L10");
  assert.deepEqual(host.requests.filter(isProof), []);
  const page = await visit(host, `${RULES}&level=master&first=computer`);
  await play(page, "L10");
  assert.deepEqual(await movesOf(page), ["K10", "L10", "K8"]);
  await reads(page, "#tip", /^Master has a proven win, in at most 28 more moves/);
  assert.equal(host.requests.filter(isProof).length, 1);
});

test("Master plays on, with no error, if the proof is missing, damaged or never comes", async () => {
  for (const answer of [(response) => response.writeHead(404).end(), (response) => response.end("nonsense"), () => {}]) {
    const host = await serve();
    host.intercept = (path, response) => isProof(path) && (answer(response), true);
    const page = await visit(host, `${RULES}&level=master&first=computer`);
    await play(page, "L10");
    await until(async () => (await movesOf(page)).length === 3);
    assert.ok(host.requests.some(isProof) && (await page.locator("#notices").isHidden()));
  }
});

test("each size of board has its own proof, and the explorer says what that proves", async () => {
  const host = await serve();
  const page = await visit(host, "game=pentet&size=21&tournament=off&mode=analysis&chat=off&moves=L11,M11");
  await tab(page, "Explorer");
  await reads(page, "#proved", /^Proved: with best play, Green wins from here in at most \d+ moves\.$/);
  assert.deepEqual(host.requests.filter((path) => path.endsWith(".proof")).map((path) => path.split("/").pop()), ["pente21.proof"]);
});
