import assert from "node:assert/strict";
import { test } from "node:test";

import { until } from "./support/harness.js";
import {
  choose, click, colourAt, isRed, movesOf, play, press, reads, say, settled, sit, spot, status,
  tap,
} from "./support/play.js";
import { searchWorkers } from "./support/search.js";

const TWO = "game=pentet&players=2&size=19&tournament=off";
const BODY = [0.33, 0];

test("a capture leaves the board, appears in the window, and is gone in a new game", async () => {
  const page = await sit(TWO);
  await play(page, "L10 A1 M10");
  assert.ok(isRed(await colourAt(page, "L10", BODY)));
  await play(page, "N10");
  assert.ok(!isRed(await colourAt(page, "L10", [0.15, 0.15])));
  assert.equal(await page.locator("#captures .token.red").count(), 2);
  await reads(page, "#announcer", /Green plays N10, capturing M10, L10/);
  const [board, window] = await Promise.all(["#board", "#captures"].map((id) => page.locator(id).boundingBox()));
  assert.ok(window.x >= board.x + board.width);
  await press(page, "New Game");
  assert.equal(await page.locator("#captures .token.red").count(), 0);
});

test("five in line wins, and the line is marked", async () => {
  const page = await sit("game=pentet&players=2&size=19");
  await play(page, "A1 N10 A3 L10 A5 O10 A7 P10 A9 M10");
  assert.equal(await status(page), "Green wins with five in line");
  const [red, green, blue] = await colourAt(page, "N10", [0.5, 0.4]);
  assert.ok(red > 220 && green > 150 && blue < 40, "gold between the stones");
});

test("five captures win", async () => {
  const page = await sit(TWO);
  for (const row of [1, 3, 5, 7]) await play(page, `B${row} A${row} C${row} D${row}`);
  await play(page, "B9 A9 C9");
  assert.equal(await status(page), "Green’s turn");
  await play(page, "D9");
  assert.equal(await status(page), "Green wins with five captures");
  assert.equal(await page.locator("#captures .token.red").count(), 10);
});

test("a click between intersections beeps, shows a sign and plays nothing", async () => {
  const page = await sit(TWO);
  await page.evaluate(() => {
    window.beeps = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function () {
      window.beeps += 1;
      start.call(this);
    };
  });
  for (const muted of [false, true]) {
    await page.getByLabel("Beep").setChecked(!muted);
    await click(page, "D4", [0.45, 0.45]);
    await reads(page, "#note", /too far from any intersection/);
    assert.deepEqual([await page.evaluate("beeps"), await movesOf(page)], [1, ["K10"]]);
  }
  await click(page, "D4", [0.2, -0.2]);
  assert.deepEqual(await movesOf(page), ["K10", "D4"]);
});

test("Tournament Rules shade and bar the centre, on the default board of 21", async () => {
  const page = await sit("game=pentet&seed=1");
  await settled(page);
  assert.equal((await movesOf(page))[0], "L11");
  const shaded = async () =>
    (await colourAt(page, "P13", [-0.5, 0.4]))[2] - (await colourAt(page, "N13", [-0.5, 0.4]))[2] > 12;
  assert.ok(await shaded());
  const before = await movesOf(page);
  const barred = ["N12", "J10"].find((point) => !before.includes(point));
  await click(page, barred);
  await reads(page, "#note", new RegExp(`^${barred} is too close to the centre.*Tournament Rules`));
  assert.deepEqual([await movesOf(page), await status(page)], [before, "Your turn"]);
  await choose(page, "Tournament Rules", "Off");
  await press(page, "New Game");
  await settled(page);
  assert.ok(!(await shaded()));
  const next = await movesOf(page);
  const free = ["N12", "J10"].find((point) => !next.includes(point));
  await play(page, free);
  assert.equal((await movesOf(page))[2], free);
});

test("a ghost stone follows the mouse", async () => {
  const page = await sit(TWO);
  const empty = await colourAt(page, "D4", [0.25, 0.2]);
  await page.locator("#board").hover(await spot(page, "D4"));
  assert.notDeepEqual(await colourAt(page, "D4", [0.25, 0.2]), empty);
});

test("a touch aims, and only a second touch on that point plays", async () => {
  const page = await sit(TWO, { hasTouch: true, viewport: { width: 360, height: 640 } });
  await tap(page, "H8");
  await tap(page, "J8");
  assert.deepEqual(await movesOf(page), ["K10"]);
  await tap(page, "J8");
  await tap(page, "N13");
  await press(page, "Play N13");
  assert.deepEqual(await movesOf(page), ["K10", "J8", "N13"]);
  await tap(page, "K10");
  await reads(page, "#note", /K10.*taken/);
  assert.equal(await page.getByRole("button", { name: /^Play \w+\d$/ }).count(), 0);
});

test("every level answers", async () => {
  for (const level of ["naive", "smart", "expert", "master"]) {
    const page = await sit(`game=pentet&level=${level}&first=computer&seed=1`);
    await play(page, "M12");
    assert.equal((await movesOf(page)).length, 3, level);
  }
});

/** A page on which Master is out of its book, and in the middle of a long think. */
async function thinking() {
  const page = await sit("game=pentet&level=master&first=computer&size=19&seed=1");
  await press(page, "Settings");
  await choose(page, "Master thinks for", "30 seconds");
  await press(page, "Close");
  await click(page, "O14");
  await reads(page, "#tip", /looked \d+ moves ahead/);
  return page;
}

test("Master shows its depth, Eliza answers meanwhile, and Move Now ends the wait", async () => {
  const page = await thinking();
  await say(page, "whose turn is it?");
  assert.match(await page.getByRole("log").locator("p").last().textContent(), /^>> .*(mine|my)/i);
  assert.equal(await status(page), "Computer is thinking…");
  // Well short of the 30 seconds after which it would move anyway.
  page.setDefaultTimeout(20_000);
  await press(page, "Move Now");
  await page.getByText("Your turn").waitFor();
  assert.equal((await movesOf(page)).length, 3);
});

test("New Game stops a search, and the worker falls idle", async () => {
  const page = await thinking();
  await press(page, "New Game");
  const [worker] = searchWorkers(page);
  // A busy worker posts to itself after every slice.
  const slices = () =>
    worker.evaluate(async () => {
      let count = 0;
      const { postMessage } = MessagePort.prototype;
      MessagePort.prototype.postMessage = function (message) {
        count += 1;
        postMessage.call(this, message);
      };
      await new Promise((wake) => setTimeout(wake, 300));
      return count;
    });
  await until(async () => (await slices()) === 0);
  assert.deepEqual([await movesOf(page), await status(page)], [["K10"], "Your turn"]);
  await click(page, "L11");
  await until(async () => (await slices()) > 0);
});
