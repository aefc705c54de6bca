// Games in the browser's real storage: closed tabs, an erased database, and a tab of the last release.

import assert from "node:assert/strict";
import { test } from "node:test";

import { faults } from "./support/axe.js";
import { openIn, siteUrl } from "./support/harness.js";
import { choose, downloaded, loaded, press, reads, sit, type } from "./support/play.js";
import { openGame, showFilters } from "./support/records.js";
import { fixture } from "./support/stored.js";

const TWO_PEOPLE = "game=pounce&players=2";
const another = async (context, query = "") => loaded(await openIn(context, await siteUrl(query)));

test("a move, a comment and a title are kept though the tab is closed at once", async () => {
  const page = await sit(TWO_PEOPLE);
  for (const move of ["a1", "b3"]) await type(page, move);
  await press(page, "Study");
  await page.getByRole("textbox", { name: "Comment" }).fill("<i>mine</i>");
  await press(page, "Games");
  await press(page, "Rename game 1");
  await page.getByRole("textbox", { name: "First player" }).clear();
  await page.keyboard.type("Zoë", { delay: 100 });
  assert.deepEqual(await faults(page, "#records"), []);
  await page.getByRole("textbox", { name: "Title" }).fill("Our <b>best</b>");
  await page.close();

  const later = await another(page.context(), "game=pancet");
  await openGame(later, /Our <b>best<\/b>1\. Zoë v Red.*Going on · With notes/);
  await reads(later, "#moves", /b3<i>mine<\/i>/);
  await press(later, "Games");
  const [download] = await Promise.all([later.waitForEvent("download"), press(later, "Save")]);
  assert.equal(download.suggestedFilename(), "our-b-best-b.pgn");
});

test("a deleted game leaves the board, and comes back", async () => {
  const page = await sit("game=pentet&variant=keryo&players=2");
  await type(page, "A1");
  await press(page, "Games");
  await showFilters(page);
  await choose(page.locator("#records"), "Variant", "Gomoku");
  await reads(page, "#library-count", /^0 of 1 game/);
  for (const name of ["Clear filters", "Delete…", "Delete them"]) await press(page, name);
  await reads(page, "#library-count", /^No games yet/);
  assert.doesNotMatch(await page.locator("#position").textContent(), /A1/);
  await press(page, "Undo delete");
  await page.locator("#record-list[aria-busy=false] .game", { hasText: "Keryo-Pente" }).click();
  await reads(page, "#position", /A1/);
});

test("when the database is erased, the board says so, and games are stored again", async () => {
  const page = await sit(TWO_PEOPLE);
  for (const move of ["a1", "e5", "e5"]) await type(page, move);
  await press(page, "Games");
  await reads(page, "#library-count", /^1 game/);
  await press(page, "Close");
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin: new URL(page.url()).origin, storageTypes: "indexeddb" });
  await reads(page, "#notice-list", /erased Games/);
  await press(page, "New Game");
  for (const move of ["a1", "a2", "a2"]) await type(page, move);
  assert.match(await downloaded(page, () => press(page, "Export everything")), /a1 a2 a2/);

  await page.evaluate(() => localStorage.clear());
  const later = await another(page.context());
  await press(later, "Games");
  await reads(later, "#library-count", /^2 games in the library$/);
});

test("a game that a tab of the last release finishes, with its database open, comes into Games", async () => {
  const page = await sit("");
  await press(page, "Games");
  await reads(page, "#library-count", /^No games yet/);
  const [key, text] = fixture("stored-d388aee").indexedDb[0].stores[0].items.at(-1);
  await page.evaluate(
    async ([key, text]) => {
      const request = indexedDB.open("parlour-library", 1);
      await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
      const transaction = request.result.transaction("games", "readwrite");
      transaction.objectStore("games").put(text, key);
      await new Promise((oncomplete) => Object.assign(transaction, { oncomplete }));
      new BroadcastChannel("parlour-library").postMessage(JSON.stringify([key]));
    },
    [key, text],
  );
  await reads(page, "#library-count", /^1 game in the library$/);
});
