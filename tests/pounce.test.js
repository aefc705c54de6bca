import assert from "node:assert/strict";
import { test } from "node:test";

import { expectProblem, ready, until } from "./support/harness.js";
import {
  button, choose, click, colourAt, isGreen, isRed, movesOf, play, playByHints, press, reads,
  settled, sit, status, tap, type,
} from "./support/play.js";
import { searchWorkers } from "./support/search.js";

/** Beside the middle of a piece, where neither mark is drawn. */
const BODY = [0.28, 0];

test("a whole game is clicked to a pounce, and the next starts by itself", async () => {
  const page = await sit("level=perfect&seed=1");
  await play(page, "a1");
  const [, theirs] = await movesOf(page);
  // Step into the computer's sight.
  await play(page, theirs[0] + "1");
  assert.equal(await status(page), "Computer wins by a pounce");
  assert.equal(await page.locator("#counter").textContent(), "Move 2");
  await reads(page, "#tip", /Next game in \d/);
  await choose(page, "Who moves first", "Computer");
  await reads(page, "#counter", /^No moves yet$/);
  assert.equal(await status(page), "Your turn");
});

test("a whole game is clicked to a trap against Perfect", async () => {
  const page = await sit("level=perfect&seed=1");
  await playByHints(page);
  assert.equal(await status(page), "You win by a trap");
  await reads(page, "#tip", /Press New Game/);
});

test("the countdown can be stopped", async () => {
  const page = await sit("moves=a1,a2");
  await page.clock.install();
  await play(page, "a2");
  await press(page, "Stay");
  await page.clock.runFor(20_000);
  assert.equal(await status(page), "You win by a pounce");
});

test("an illegal move is refused with its reason, and costs nothing", async () => {
  const page = await sit("moves=a1,b3&seed=1");
  await click(page, "c2");
  await reads(page, "#note", /c2.*queen/);
  await type(page, "<i>z9");
  await reads(page, "#note", /“<i>z9”/);
  assert.equal(await status(page), "Your turn");
  await type(page, " D1 ");
  assert.deepEqual((await movesOf(page)).slice(0, 3), ["a1", "b3", "d1"]);
});

test("each option shows that it waits, and takes effect at New Game", async () => {
  const page = await sit("players=2&seed=1");
  await play(page, "a1 b3");
  for (const [name, label] of [
    ["Players", "One"], ["Who moves first", "Computer"], ["Play as", "O"], ["Difficulty", "Perfect"],
  ]) {
    await choose(page, name, label);
  }
  assert.equal(await page.locator(".field.waits").count(), 4);
  await reads(page, "#tip", /wait for New Game/);
  assert.deepEqual([await status(page), await colourAt(page, "a1")], ["Green’s turn", [255, 255, 255]]);

  await press(page, "New Game");
  await settled(page);
  const [theirs] = await movesOf(page);
  assert.ok(["c3", "c1", "a3", "e3", "c5"].includes(theirs), theirs);
  assert.equal(await page.locator(".field.waits").count(), 0);
  assert.deepEqual(await colourAt(page, theirs), [255, 255, 255], "the middle of its X");
  assert.ok(isRed(await colourAt(page, theirs, BODY)));
});

test("your piece is green as X and as O", async () => {
  for (const side of ["x", "o"]) {
    const page = await sit(`side=${side}&moves=a1,b3`);
    assert.ok(isGreen(await colourAt(page, "a1", BODY)) && isRed(await colourAt(page, "b3", BODY)));
    assert.equal(isGreen(await colourAt(page, "a1")), side === "o");
  }
});

test("alternating starts with the computer", async () => {
  const page = await sit("game=pounce&seed=1");
  await choose(page, "Who moves first", "Alternate");
  for (const moves of [1, 0, 1]) {
    await press(page, "New Game");
    await settled(page);
    assert.equal((await movesOf(page)).length, moves);
  }
});

test("legal squares are marked, and no others", async () => {
  const page = await sit("moves=a1,b3&seed=1");
  assert.ok(isGreen(await colourAt(page, "e5")));
  assert.ok(!isGreen(await colourAt(page, "e4")));
});

test("a piece leaps over the squares between, unless motion is reduced", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const page = await sit("players=2&moves=a1,b3", { reducedMotion });
    await page.evaluate(() => (performance.now = () => window.time ?? 0));
    await type(page, "e1");
    await page.evaluate(() => (window.time = 200));
    assert.equal(isGreen(await colourAt(page, "c1", [0.3, -0.64])), reducedMotion !== "reduce");
  }
});

test("the canvas is sharp and clicks land after a resize, a zoom and a scroll", async () => {
  const page = await sit("players=2", { deviceScaleFactor: 2.5, hasTouch: true });
  const sharp = () =>
    page.locator("#board").evaluate(
      (board) => Math.abs(board.width - board.getBoundingClientRect().width * devicePixelRatio) <= 0.5,
    );
  await until(sharp);
  await play(page, "a1");
  await page.setViewportSize({ width: 700, height: 900 });
  await until(sharp);
  await play(page, "e4");
  const session = await page.context().newCDPSession(page);
  const zoomed = { width: 400, height: 400, deviceScaleFactor: 3, mobile: false };
  await session.send("Emulation.setDeviceMetricsOverride", zoomed);
  await until(sharp);
  await page.evaluate(() => scrollTo(0, 150));
  await tap(page, "c1");
  assert.deepEqual(await movesOf(page), ["a1", "e4", "c1"]);
});

test("a worker that crashes or is killed is started again", async () => {
  expectProblem(/crash/);
  const page = await sit("players=2&seed=1");
  await choose(page, "Players", "One");
  await choose(page, "Who moves first", "Computer");
  for (const die of [() => (self.onmessage = () => { throw new Error("crash"); }), () => self.close()]) {
    const worker = await until(() => searchWorkers(page).at(-1));
    await until(() => worker.evaluate(() => Boolean(self.onmessage)));
    await worker.evaluate(die);
    await press(page, "New Game");
    await reads(page, "#status", /Your turn/);
    assert.equal((await movesOf(page)).length, 1);
  }
});

test("a worker that will not load is reported, and New Game tries again", async () => {
  expectProblem(/worker|fetch|wasm/i);
  const page = await sit("first=computer&seed=1");
  await page.context().route(/worker.*\.js/, (route) => route.abort());
  await press(page, "New Game");
  await ready(await page.reload().then(() => page));
  await reads(page, "#notices", /cannot think/);
  await page.context().unrouteAll();
  await press(page, "New Game");
  await reads(page, "#status", /Your turn/);
  assert.ok(await button(page, "Hint").isEnabled());
});
