import assert from "node:assert/strict";
import { test } from "node:test";

import { faults } from "./support/axe.js";
import { expectProblem, newContext, openIn, ready, siteUrl } from "./support/harness.js";
import { choose, downloaded, loaded, movesOf, press, reads, sit, tab, type, upload } from "./support/play.js";
import { bring, record, showFilters } from "./support/records.js";

const ABOUT_TO_END = "game=pounce&players=2&moves=a1,e5";
const rated = (name, rating, moves) => `[Player 1 Rating "${rating}"]\r\n${record(name, moves)}`;
const CLUB = [
  rated("Ann", 1900, "1. K10 L9 2. N10 1-0"),
  rated("Bob", 1500, "1. K10 J11 2. K13 A1 0-1"),
  rated("Ann", 1700, "1. K10 K9 0-1"),
].join("");

const counts = (page, pattern) => reads(page, "#library-count", pattern);

async function withClub(query, options) {
  const page = await sit(query, options);
  await bring(page, "drop", { fileOf: CLUB });
  await reads(page, "#record-summary", /^3 games$/);
  return page;
}

/** Opens a tab in which `script` runs before the page's code and before the library's worker. */
async function sitAfter(script, query) {
  const context = await newContext({ serviceWorkers: "block", reducedMotion: "reduce" });
  await context.addInitScript(script);
  await context.route(/boot-worker\.js\?library/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${script};${await response.text()}` });
  });
  return loaded(await openIn(context, await siteUrl(query)));
}

test("a game is kept once however often it ends, and every tab sees it", async () => {
  const page = await sit(ABOUT_TO_END);
  const other = await loaded(await openIn(page.context(), await siteUrl("game=pancet")));
  await press(other, "Games");
  await counts(other, /^No games yet/);
  await type(page, "e5");
  await press(page, "Undo");
  for (const move of ["a2", "e2", "e2"]) await type(page, move);
  await reads(other, "#record-list", /1\. Green v Red, [\d/]+, 1-0, 5 moves/);
  await counts(other, /^1 game in the library$/);
});

test("games outlast a reload, and are filtered, exported and deleted", async () => {
  const page = await withClub("game=pentet&players=2");
  await page.reload();
  await loaded(await ready(page));
  await press(page, "Games");
  await counts(page, /^3 games in the library$/);
  await showFilters(page);
  await page.getByRole("searchbox", { name: "Player" }).fill("ann");
  await counts(page, /^2 of 3/);
  assert.equal((await downloaded(page, () => press(page, "Export as SGF"))).match(/PB\[Ann\]/g).length, 2);
  await page.getByLabel("Lowest rating").fill("1800");
  await reads(page, "#record-list", /^1\. Ann v \?, 1-0, 3 moves1900 v \?$/);
  await press(page, "Clear filters");
  await choose(page, "Result", "Second player won");
  await page.getByLabel("Fewest moves").fill("3");
  await reads(page, "#record-list", /^1\. Bob v \?, 0-1, 4 moves1500 v \?$/);
  await press(page, "Clear filters");
  await counts(page, /^3 games/);

  await page.getByRole("checkbox", { name: "Select game 2" }).click();
  assert.deepEqual((await downloaded(page, () => press(page, "Export games"))).match(/Name "\w+/g), ['Name "Bob']);
  await press(page, "Delete…");
  await press(page, "Delete them");
  await reads(page, "#record-summary", /^Deleted 1 game/);
  await page.reload();
  await loaded(await ready(page));
  await press(page, "Games");
  await counts(page, /^2 games in the library$/);
});

test("the explorer follows the board, plays a move and lists its games; and axe-core finds nothing", async () => {
  const page = await withClub("game=pentet&players=2");
  const faultsInBoth = async (part) => {
    const found = [];
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      found.push(...(await faults(page, part)));
    }
    return found;
  };
  await counts(page, /^3 games/);
  await showFilters(page);
  assert.deepEqual(await faultsInBoth("#records"), []);
  await press(page, "Close");
  await bring(page, "paste", { text: "K10" });
  await tab(page, "Explorer");
  await page.getByRole("button", { name: /^L9 2 games: \w+ won 1, \w+ won 1$/ }).click();
  await page.getByRole("button", { name: /^N10 2 games/ }).waitFor();
  assert.deepEqual(await movesOf(page), ["K10", "L9"]);
  assert.deepEqual(await faultsInBoth("#explorer"), []);

  await press(page, "2 games");
  await counts(page, /^2 games reached the position shown$/);
  assert.deepEqual(await faultsInBoth("#records"), []);
  await press(page, "Close");
  await page.locator("#explorer").getByRole("button", { name: /^Bob v/ }).click();
  await reads(page, "#note", /Opened: Bob/);
  assert.deepEqual(await movesOf(page), ["K10", "J11"]);
});

test("reading can be stopped, and what was read stays", async () => {
  const page = await sit("");
  await bring(page, "drop", { fileOf: CLUB.repeat(40_000) });
  await reads(page, "#record-summary", /^Reading, \d+%: [1-9]/);
  await press(page, "Stop");
  const [, count] = await reads(page, "#record-summary", /^Stopped after ([\d,]+) games$/);
  await counts(page, new RegExp(`^${count} games in the library$`));
});

test("one file carries everything to another browser, and a bad one gets its cause", async () => {
  const page = await withClub("");
  await press(page, "Close");
  await press(page, "Settings");
  await choose(page, "Colours", "Dark");
  const backup = await downloaded(page, () => press(page, "Export everything"));

  const other = await sit(ABOUT_TO_END);
  await type(other, "e5");
  const restore = async (text) => {
    await press(other, "Settings");
    await upload(other, "Import a backup…", text);
  };
  for (const [bad, cause] of [[CLUB, /not a Parlour backup/], [backup.replace("K10 K9", "K10 K10"), /K10 is taken/]]) {
    await restore(bad);
    await reads(other, "#record-faults", cause);
    await counts(other, /^1 game in/);
    await press(other, "Close");
  }
  await restore(backup);
  await reads(other, "#record-summary", /3 games new to the library/);
  await counts(other, /^4 games in/);
  assert.equal(await other.locator("html").getAttribute("data-theme"), "dark");
});

test("where storage is denied or full, the games last for the visit and the player is told", async () => {
  const denied = 'Object.defineProperty(self, "indexedDB", { get() { throw new DOMException("", "SecurityError"); } })';
  const full = 'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }';
  for (const [script, words] of [[denied, /does not let Parlour store games/], [full, /is full, so 4 games will last only/]]) {
    const page = await sitAfter(script, ABOUT_TO_END);
    await type(page, "e5");
    await bring(page, "drop", { fileOf: CLUB });
    await reads(page, "#library-trouble", words);
    await counts(page, /^3 of 4 games/);
  }
});

test("if the library's worker cannot start, trying again opens the file that waited", async () => {
  expectProblem(/boot-worker\.js\?library/);
  const page = await sit("");
  await page.context().route(/boot-worker\.js\?library/, (route) => route.abort());
  await bring(page, "drop", { fileOf: CLUB });
  await reads(page, "#library-trouble", /could not be started/);
  await page.context().unrouteAll();
  await page.locator("#records").getByRole("button", { name: "Try again" }).click();
  await reads(page, "#record-summary", /^3 games$/);
});
