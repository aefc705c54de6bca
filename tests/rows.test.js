// Rows, the game that only tests play, gets all that the frame offers for one painter.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { newContext, openIn, ready, serve } from "./support/harness.js";
import { choose, colourAt, isRed, movesOf, play, press, reads, settled, status } from "./support/play.js";
import { readSite, ROOT } from "./support/server.js";

async function visit(query) {
  const host = await serve({ site: readSite(join(ROOT, "target/test-game-site")) });
  const options = { serviceWorkers: "block", reducedMotion: "reduce", permissions: ["clipboard-read"] };
  return openIn(await newContext(options), `${host.url}?${query}`);
}

test("a player who moves twice running is undone, reloaded and linked to", async () => {
  const page = await visit("game=rows&players=2");
  await play(page, "a1 b1 c2 c1");
  assert.equal(await status(page), "Red’s turn");
  await play(page, "b3");
  assert.ok(isRed(await colourAt(page, "b3", [0.28, 0])));
  await press(page, "Undo");
  assert.deepEqual([await movesOf(page), await status(page)], [["a1", "b1", "c2", "c1"], "Red’s turn"]);
  await press(page, "Redo");
  const position = await page.locator("#position").textContent();
  await ready(await page.reload().then(() => page));
  assert.equal(await page.locator("#position").textContent(), position);

    await press(page, "Share");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const visitor = await openIn(await newContext({ serviceWorkers: "block" }), link);
  assert.deepEqual(await movesOf(visitor), ["a1", "b1", "c2", "c1", "b3"]);
});

test("its own option is on the panel, and changes its rules", async () => {
  const page = await visit("game=rows&players=2");
  for (const [label, next] of [["Off", "Red’s turn"], ["On", "Green’s turn"]]) {
    await choose(page, "Diagonals", label);
    await press(page, "New Game");
    await play(page, "a1 b2 c3");
    assert.equal(await status(page), next);
  }
});

test("it has a tab, a computer to play and its rules in Help", async () => {
  const page = await visit("seed=1");
  await page.getByRole("tab", { name: "Rows" }).click();
  await settled(page);
  await play(page, "b2");
  assert.equal((await movesOf(page)).length, 2);
  await press(page, "Help");
  await reads(page, "#help-rules", /moves again/);
});
