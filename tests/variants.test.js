import assert from "node:assert/strict";
import { test } from "node:test";

import { faults } from "./support/axe.js";
import { newContext, openIn, serve, until } from "./support/harness.js";
import { button, choose, colourAt, isGreen, isRed, loaded, movesOf, play, press, reads, say, settled, sit, status, type } from "./support/play.js";
import { save } from "./support/records.js";

const list = (page, name) => page.getByRole("combobox", { name, exact: true });
const spoken = (page) => page.locator("#announcer").textContent();

test("a variant is explained when chosen, fixes the size, and has a score of its own", async () => {
  const page = await sit("game=pentet&first=you&seed=1");
  assert.equal(await list(page, "Variant").locator("option").count(), 11);
  assert.ok(await page.locator("#variant-rules").isHidden());
  await choose(page, "Variant", "Keryo-Pente");
  await reads(page, "#next-variant", /Three stones in a row can be captured/);
  await press(page, "More options");
  assert.deepEqual([await list(page, "Size").inputValue(), await list(page, "Size").isDisabled()], ["19", true]);
  await press(page, "New Game");
  await settled(page);
  await play(page, "A1");
  await page.waitForURL(/variant=keryo/);
  await say(page, "how do i win");
  await reads(page, "#transcript", /capture 15 stones/);
  assert.deepEqual(await faults(page), []);
  await press(page, "Resign");
  await reads(page, "#tally", /0 won, 1 lost/);
  await choose(page, "Variant", "Pente");
  await press(page, "New Game");
  await reads(page, "#tally", /0 won, 0 lost/);
});

test("in D-Pente you lay four stones, and the computer takes the better colour", async () => {
  const page = await sit("game=pentet&variant=d&first=you&level=expert&seed=1");
  for (const move of ["K10", "A1", "L11"]) await type(page, move);
  await reads(page, "#tip", /Lay the last stone, in their colour/);
  assert.ok(isGreen(await colourAt(page, "K10", [0.28, 0])));
  await type(page, "T19");
  await until(async () => (await movesOf(page)).length === 6);
  assert.equal((await movesOf(page))[4], "swap");
  assert.match(await spoken(page), /Computer swaps colours/);
  assert.ok(isRed(await colourAt(page, "K10", [0.28, 0])));
  const saved = await save(page);
  assert.match(saved, /Player 1 Name "Parlour Expert".*Player's Swapped\? "Yes".*1\. K10 A1 2\. L11 T19 3\. \w+ \?/s);
});

test("in Swap2 the choices are buttons, even on the board alone, and a review passes over them", async () => {
  const page = await sit("game=pentet&variant=swap2&first=computer&seed=1");
  await press(page, "Add two");
  for (const move of ["A1", "A19"]) await type(page, move);
  await until(async () => (await movesOf(page)).length >= 7 && (await status(page)) === "Your turn");
  await press(page, "Resign");
  await press(page, "Review");
  await reads(page, "#verdict", /./);
  const alone = await sit("game=pentet&variant=swap2&players=2&frame=board&moves=K10,A1,L10");
  await button(alone, "Swap").waitFor();
});

test("a poof and a five that can be broken are said, and the five wins if it is left", async () => {
  const poof = await sit("game=pentet&variant=poof&tournament=off&players=2&moves=K10,J10,A1,M10");
  await type(poof, "L10");
  assert.match(await spoken(poof), /Green plays L10, which poofs L10, K10/);
  await reads(poof, "#capture-rows", /Green: 0Red: 2/);
  const boat = await sit("game=pentet&variant=boat&tournament=off&players=2&moves=K10,L12,L11,A1,L10,A3,M10,A5,N10,A7");
  await type(boat, "O10");
  await reads(boat, "#position", /The five from K10 to O10 must be broken/);
  await type(boat, "A9");
  assert.equal(await status(boat), "Green wins with a five that was not broken");
});

test("a level that plays by eye plays on where no weights can be had", async () => {
  for (const level of ["naive", "smart", "6"]) {
    const host = await serve();
    host.intercept = (path, response) => path.includes("weights/") && (response.writeHead(404).end(), true);
    const context = await newContext({ reducedMotion: "reduce", serviceWorkers: "block" });
    const page = await loaded(await openIn(context, `${host.url}?game=pentet&variant=keryo&first=you&level=${level}`));
    await until(async () => (await movesOf(page)).length === 2);
    await play(page, "A1");
    assert.equal((await movesOf(page)).length, 4);
  }
});

test("a variant's weights are fetched when first needed, with a retry", async () => {
  const host = await serve();
  const context = await newContext({ reducedMotion: "reduce", serviceWorkers: "block" });
  const page = await loaded(await openIn(context, `${host.url}?game=pentet&first=you&level=expert`));
  const weights = () => host.requests.filter((path) => path.includes("weights/") && !path.endsWith("/pente.bin"));
  assert.deepEqual(weights(), []);
  host.intercept = (path, response) => path.includes("weights/") && (response.writeHead(404).end(), true);
  await choose(page, "Variant", "Gomoku");
  await press(page, "New Game");
  await reads(page, "#notices", /what it has learnt of this game could not be downloaded/);
  host.intercept = undefined;
  await press(page, "Try again");
  await until(async () => (await movesOf(page)).length === 2);
  assert.ok(weights().every((path) => path.endsWith("/gomoku.bin")) && (await page.locator("#notices").isHidden()));
});
