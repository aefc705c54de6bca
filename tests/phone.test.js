// Small screens and small frames.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openHost, siteUrl, until } from "./support/harness.js";
import { button, choose, loaded, movesOf, phone, placeOf, play, press, reads, sit, status, tap, type } from "./support/play.js";

const PENTET = "game=pentet&players=2&tournament=off";

/** Whether an element lies whole on the screen, and has no part scrolled away. */
const isWhole = (view, selector) =>
  view.locator(selector).evaluate((it) => {
    const { left, top, right, bottom, height } = it.getBoundingClientRect();
    const fits = left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
    return fits && height > 0 && it.scrollHeight <= it.clientHeight + 1;
  });

test("the first screen has the board at full width, the score, and at most eleven controls", async () => {
  for (const game of ["pounce", "pentet", "pancet"]) {
    const page = await sit(`game=${game}&first=you&seed=1`, phone());
    await reads(page, "#status", /Your turn/);
    const controls = await page.locator("button, select, input, a, canvas").evaluateAll((all) =>
      all.filter((it) => it.checkVisibility() && getComputedStyle(it).clipPath === "none" && it.getBoundingClientRect().top < innerHeight).map((it) => it.id || it.textContent),
    );
    assert.ok(controls.includes("score-button") && controls.length <= 11, `${controls}`);
    assert.equal((await page.locator("#board").boundingBox()).width, 360);
    for (const part of ["#board", "#turn", "#tools", ...(game === "pentet" ? ["#captures"] : [])]) {
      assert.ok(await isWhole(page, part), `${part} in ${game}`);
    }
  }
});

test("options open in a sheet, in type that a phone does not zoom in on", async () => {
  const page = await sit("game=pounce&seed=1", phone());
  await press(page, "New Game…");
  assert.equal(await page.getByLabel("Difficulty").evaluate((it) => getComputedStyle(it).fontSize), "16px");
  await choose(page, "Difficulty", "Hard");
  await press(page, "New Game");
  await reads(page, "#tally", /Against Hard/);
  assert.equal(await page.locator(":modal").count(), 0);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.getByLabel("Difficulty").waitFor();
});

test("the menu has what the screen has no room for", async () => {
  const page = await sit("game=pounce&seed=1", phone());
  await play(page, "c3");
  await press(page, "Menu");
  await press(page, "Resign");
  assert.equal(await status(page), "Computer wins by resignation");
  assert.ok((await isWhole(page, "#turn")) && (await isWhole(page, "#strip")));
  await press(page, "Menu");
  await press(page, "Help");
  assert.equal(await page.locator(":modal").getAttribute("id"), "help");
});

test("Pentet follows the play, with its points 32 pixels apart, and stays sharp", async () => {
  const page = await sit(PENTET, { ...phone(), deviceScaleFactor: 3 });
  for (const move of ["M12", "B2", "U20", "A21"]) {
    await type(page, move);
    const { x, y, pitch } = await placeOf(page, move);
    assert.ok(pitch * 360 >= 32, `${pitch * 360}`);
    assert.ok([x, y].every((along) => along > pitch && along < 1 - pitch), `${move} at ${x}, ${y}`);
  }
  assert.equal(await page.locator("#board").evaluate((board) => board.width), 1080);
  await press(page, "Close view");
  assert.ok((await placeOf(page, "A1")).pitch * 360 < 17);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await until(() => page.locator("#board").evaluate((board) => board.width === 2160));
});

test("Pentet pans under one finger and pinches under two, and neither is a move", async () => {
  const page = await sit(PENTET, phone());
  const session = await page.context().newCDPSession(page);
  const { y } = await page.locator("#board").boundingBox();
  async function touch(...steps) {
    for (const [index, fingers] of steps.entries()) {
      const touchPoints = fingers.map((x, id) => ({ x, y: y + 180, id }));
      await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const before = await placeOf(page, "L11");
  await touch([180], [210], [252]);
  await until(async () => Math.abs((await placeOf(page, "L11")).x - before.x - 0.2) < 0.01);
  await touch([140, 220], [130, 230], [120, 240]);
  await until(async () => Math.abs((await placeOf(page, "L11")).pitch / before.pitch - 1.5) < 0.05);
  assert.equal(await page.getByRole("button", { name: /^Play \w+\d$/ }).count(), 0);
  await tap(page, "J12");
  await tap(page, "J12");
  assert.deepEqual(await movesOf(page), ["L11", "J12"]);
});

test("of two taps on Play H11, the second does not press what has come in its place", async () => {
  const page = await sit("game=pentet&players=2&tournament=off&moves=L11,A1,K11,A2,J11,A3,G11,A5", phone());
  await tap(page, "H11");
  const { x, y, width, height } = await button(page, "Play H11").boundingBox();
  const session = await page.context().newCDPSession(page);
  // The taps are timed here, so that a slow machine makes them no further apart.
  for (const [step, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = step % 2 ? [] : [{ x: x + width / 2, y: y + height / 2 }];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: 1.9e9 + step * 0.06 });
  }
  await reads(page, "#status", /Green wins/);
  assert.deepEqual([await page.locator("html").getAttribute("data-mode"), (await movesOf(page)).length], ["play", 9]);
});

test("the script's line numbers keep beside their lines", async () => {
  const page = await sit("mode=lesson&lesson=eliza-rules", phone());
  const heights = await page.locator(".numbered > *").evaluateAll((both) => both.map((it) => getComputedStyle(it).lineHeight));
  assert.deepEqual(heights, ["24px", "24px"]);
});

async function framed(query, width, height) {
  const html = `<iframe src="${await siteUrl(query)}" width="${width}" height="${height}"></iframe>`;
  return loaded((await openHost(html, { reducedMotion: "reduce" })).frames[0]);
}

test("a frame of 400×400 shows the board and the turn whole", async () => {
  const frame = await framed("game=pentet&players=2", 400, 400);
  for (const part of ["#board", "#turn"]) assert.ok(await isWhole(frame, part), part);
});

test("in a frame of 640×480 with the storage note, Pancet's result and buttons need no scrolling", async () => {
  const frame = await framed("game=pancet&seed=1", 640, 480);
  await reads(frame, "#notices", /denied/);
  await play(frame, "D");
  await press(frame, "Resign");
  for (const part of ["#turn", "#status", "#strip", "#panels", "#tools"]) assert.ok(await isWhole(frame, part), part);
});

test("the board alone fills its frame but for a line that says what to do, and steps through a game when analysing", async () => {
  const playing = await sit("frame=board&players=2", { viewport: { width: 240, height: 240 } });
  assert.deepEqual(await playing.locator("#board").boundingBox(), { x: 16, y: 0, width: 208, height: 208 });
  await reads(playing, "#tip", /square/);
  const captures = await sit("frame=board&game=pentet&players=2&moves=K10,L10,A1,M10,N10&tournament=off", { viewport: { width: 240, height: 240 } });
  assert.ok((await isWhole(captures, "#capture-rows")) && (await isWhole(captures, "#board")));
  await reads(captures, "#capture-rows", /: 1/);
  await play(playing, "a1 a2 a2");
  assert.ok((await isWhole(playing, "#turn")) && (await button(playing, "Rematch").isVisible()));

  const page = await sit("frame=board&mode=analysis&moves=a1,b3", { viewport: { width: 240, height: 240 } });
  assert.ok((await isWhole(page, "#board")) && (await isWhole(page, "#undo")));
  await press(page, "Undo");
  assert.deepEqual(await movesOf(page), ["a1"]);
  await press(page, "Redo");
  assert.deepEqual(await movesOf(page), ["a1", "b3"]);
});
