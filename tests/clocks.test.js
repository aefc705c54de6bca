// Timed games, under a clock that the test moves.

import assert from "node:assert/strict";
import { test } from "node:test";

import { newContext, ready, siteUrl } from "./support/harness.js";
import { choose, loaded, press, reads, settled, sit, type } from "./support/play.js";

const START = Date.UTC(2026, 0, 1, 12);

async function stopped(query) {
  const context = await newContext({ serviceWorkers: "block", reducedMotion: "reduce" });
  await context.clock.install({ time: START - 5000 });
  await context.addInitScript(() => addEventListener("parlour:sound", ({ detail }) => (window.sounds ??= []).push(detail[0])));
  const page = await context.newPage();
  await page.goto(await siteUrl(query));
  await loaded(page);
  await page.clock.pauseAt(START + 60_000);
  return page;
}

const shows = (page, faces) => reads(page, "#clocks", new RegExp(`^${faces}`));

test("increments are added, a reload and a hidden tab cost only the time that passed, and the flag falls", async () => {
  const page = await stopped("players=2&clock=1+5");
  await type(page, "a1");
  await page.clock.runFor(20_000);
  await shows(page, "Green1:00Red0:40");
  await type(page, "b3");
  await page.clock.runFor(10_000);
  await shows(page, "Green0:50Red0:45");
  await ready(await page.reload().then(() => page));
  await shows(page, "Green0:50Red0:45");

  // No timer rings in a tab that sleeps.
  await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 30_000);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await shows(page, "Green0:20Red0:45");
  await press(page, "Pause");
  await page.clock.runFor(100_000);
  await press(page, "Resume");
  await page.clock.runFor(10_000);
  assert.deepEqual([await page.locator("[data-low]").textContent(), await page.evaluate("sounds")], ["Green0:10", ["lowTime"]]);
  await page.clock.runFor(10_000);
  await reads(page, "#status", /^Red wins on time$/);
});

test("Master spends a share of its own clock, and Review shows each move's time", async () => {
  const page = await sit("game=pentet&level=master&size=19&seed=1");
  await choose(page, "Clock", "1 min");
  await press(page, "New Game");
  for (const move of ["A1", "A3", "A5"]) {
    await settled(page);
    await type(page, move);
  }
  await settled(page);
  await press(page, "Resign");
  await press(page, "Review");
  await reads(page, "#times", /tallest bar/);
  assert.equal(await page.locator("#times rect").count(), 5);
});
