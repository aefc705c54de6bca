import assert from "node:assert/strict";
import { test } from "node:test";

import { openIn, ready, siteUrl } from "./support/harness.js";
import {
  button, choose, colourAt, hinted, isGreen, movesOf, play, press, reads, settled, sit,
    status,
  tab,
 type,
} from "./support/play.js";
import { pick } from "./support/records.js";

const rows = (page, list) => page.locator(`${list} li`).allTextContents();

test("the study tools stay out of the way until asked for", async () => {
  const page = await sit("");
  assert.ok(!(await button(page, "Best moves").isVisible()));
  assert.ok((await button(page, "Undo").isDisabled()) && (await button(page, "Redo").isDisabled()));
  await press(page, "Study");
  assert.ok(await button(page, "Best moves").isVisible());
});

test("Undo works while the computer thinks and after the end, and Redo returns", async () => {
  const page = await sit("game=pentet&level=master&first=computer");
  await press(page, "Settings");
  await choose(page, "Master thinks for", "30 seconds");
  await press(page, "Close");
  // Out of the book, from which Master would answer at once.
  await type(page, "P15");
  await reads(page, "#tip", /looked \d+ moves ahead/);
  await type(page, "A1");
  assert.match(await page.locator("#note").textContent(), /computer's turn/);
  assert.deepEqual([await status(page), await movesOf(page)], ["Computer is thinking…", ["L11", "P15"]]);
  await press(page, "Undo");
  assert.deepEqual([await status(page), await movesOf(page)], ["Your turn", ["L11"]]);

  await page.goto(await siteUrl("game=pounce&moves=a1,a2"));
  await play(await ready(page), "a2");
  await press(page, "Undo");
  assert.deepEqual([await status(page), await movesOf(page)], ["Your turn", ["a1", "a2"]]);
  await press(page, "Redo");
  assert.equal(await status(page), "You win by a pounce");
});

test("the move list steps by click and by arrow key, and a move from there is a variation", async () => {
  const page = await sit("game=pentet&players=2&moves=K10,L10,A1,M10,N10");
  await press(page, "Study");
  await press(page, "2… M10");
  assert.equal(await page.locator("#captures .token.red").count(), 0);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator("#captures .token.red").count(), 2);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await play(page, "T19");
  assert.deepEqual(await rows(page, "#moves"), ["1. K10", "1… L10", "2. A1", "Variation: 2. T19", "2… M10", "3. N10"]);
});

test("Hint marks a move and says why", async () => {
  const page = await sit("game=pentet&moves=K10,C3,N13,D3,G14,E3");
  const before = await Promise.all(["B3", "F3"].map((point) => colourAt(page, point, [0.2, 0.2])));
  const point = await hinted(page);
  await reads(page, "#tip", /[BF]3 blocks the open three from C3 to E3/);
  assert.notDeepEqual(await colourAt(page, point, [0.2, 0.2]), before[Number(point === "F3")]);
});

test("analysis gives the exact value of every move in Pounce and Pancet", async () => {
  const page = await sit("moves=a1");
  await press(page, "Undo");
  await press(page, "Study");
  await press(page, "Best moves");
  await reads(page, "#lines", /c3 wins in 13 moves/);
  assert.equal((await rows(page, "#lines")).length, 25);
  await page.getByRole("tab", { name: "Pancet" }).click();
  await press(page, "Study");
  await press(page, "Best moves");
  await reads(page, "#lines", /^D wins in 9 movesC loses in \d+ moves$/);
});

test("analysis of Pentet deepens its best three lines, and marks threats", async () => {
  const page = await sit("game=pentet&moves=K10,L10,N12,M10");
  await press(page, "Study");
  await press(page, "Best moves");
  await reads(page, "#analysis-heading", /Looking ([4-9]|\d\d) moves/);
  const lines = await rows(page, "#lines");
  assert.equal(lines.filter((line) => /^[A-T]\d+ .+ [A-T]\d+/.test(line)).length, 3, `${lines}`);
  assert.ok(isGreen(await colourAt(page, "N10", [-0.36, -0.36])), "you can capture at N10");
});

test("one press reviews a game, marks the move that lost it, and offers another try", async () => {
  const page = await sit("level=perfect&moves=a1,b3");
  await play(page, "b1");
  await press(page, "Review");
  await reads(page, "#verdict", /^You lost the game at 2\. b1\.$/);
  await reads(page, "#reason", /b3/);
  assert.equal(await page.locator("#chart .proven").count(), 5);
  assert.equal(await page.locator("#chart .losing").count(), 1);
  await press(page, "Try again");
  assert.deepEqual([await movesOf(page), await status(page)], [["a1", "b3"], "Green to move"]);
  await play(page, "a2");
  await reads(page, "#tip", /^Not that\. .*a2.*pounce/);
  await press(page, "Try again");
  await play(page, await hinted(page));
  await reads(page, "#tip", /^Right! /);
  await press(page, "Play on");
  await settled(page);
  assert.equal((await movesOf(page)).length, 4);
});

test("a review of an opened record can be stopped, and tells estimates from proofs", async () => {
  const page = await sit("game=pentet&first=computer");
  await pick(page, "K10 L11 G10 M12 H10 N13 J10 O14 A1 P15");
  await tab(page, "Review");
  await press(page, "Stop");
  assert.equal(await page.locator("#verdict").textContent(), "");
  await press(page, "Go on");
  await reads(page, "#verdict", /lost the game at 5\. A1/);
  await reads(page, "#reason", /[FL]10/);
  assert.ok((await page.locator("#chart .estimate").count()) > 0);
});

test("two players share the screen, and the computer can move for either", async () => {
  const page = await sit("players=2");
  for (const next of ["Red’s turn", "Green’s turn"]) {
    await press(page, "Menu");
    await press(page, "Move for me (unrated)");
    await reads(page, "#status", new RegExp(next));
  }
  assert.equal((await movesOf(page)).length, 2);
});

test("a shared link opens the same position, and keeps the visitor's own game", async () => {
  const sharer = await sit("game=pentet&size=19&level=smart&side=o&first=computer", {
    permissions: ["clipboard-read"],
  });
  await play(sharer, "L11");
  await press(sharer, "Share");
  const link = await sharer.evaluate(() => navigator.clipboard.readText());

  const visitor = await sit("game=pentet");
  await settled(visitor);
  await play(visitor, "A1");
  const own = await movesOf(visitor);
  await ready(await visitor.goto(link).then(() => visitor));
  assert.deepEqual(await movesOf(visitor), await movesOf(sharer));
  assert.equal(await visitor.getByLabel("Difficulty").inputValue(), "smart");
  await ready(await visitor.goto(await siteUrl()).then(() => visitor));
  assert.deepEqual(await movesOf(visitor), own);
});

test("a link's illegal move is named, and over 2,000 moves are refused", async () => {
  const page = await sit("moves=a1,b3,<b>c2,d4");
  await reads(page, "#notices", /Move 3, “<b>c2”/);
  assert.deepEqual(await movesOf(page), ["a1", "b3"]);
  await press(page, "Dismiss");
  assert.ok(await page.locator("#notices").isHidden());
  await reads(await sit(`moves=${"a1,".repeat(2001)}`), "#notices", /over 2,000 moves/);
});

test("options, scores and each tab's game survive a closed app", async () => {
  const page = await sit("level=perfect");
  for (const helped of [false, true]) {
    await play(page, "a1");
    if (helped) await hinted(page);
    await play(page, `${(await movesOf(page))[1][0]}1`);
    await press(page, "New Game");
  }
  await play(page, "c3");
  await choose(page, "Play as", "O");
  const pounce = await page.locator("#position").textContent();
  await page.getByRole("tab", { name: "Pancet" }).click();
  await play(page, "D");
  const pancet = await page.locator("#position").textContent();
  await page.close();

  const later = await openIn(page.context(), await siteUrl());
  assert.equal(await later.locator("#position").textContent(), pancet);
  await later.getByRole("tab", { name: "Pounce" }).click();
  assert.equal(await later.locator("#position").textContent(), pounce);
  assert.equal(await later.locator(".field.waits select").inputValue(), "o");
  await later.locator("#score-button").click();
  assert.equal(await later.locator("#score tr").last().innerText(), "Perfect\t0–1\t0–1");
});

test("a reload goes on with a linked game, whatever another tab has opened since", async () => {
  const page = await sit("game=pentet&players=2&moves=K10,L10");
  await play(page, "N10");
  await openIn(page.context(), await siteUrl("game=pancet&level=perfect"));
  await ready(await page.reload().then(() => page));
  assert.deepEqual(await movesOf(page), ["K10", "L10", "N10"]);
});

test("on a phone, Review brings its verdict into view", async () => {
  const page = await sit("moves=a1,b3,b1,b1", { viewport: { width: 390, height: 664 } });
  await press(page, "Review");
  await reads(page, "#verdict", /lost the game/);
  const { y, height } = await page.locator("#verdict").boundingBox();
  assert.ok(y + height <= 664, `${y}`);
});
