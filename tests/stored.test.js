// What an earlier release stored opens whole, as a player sees it.
//
// `stored.json` is the `localStorage` of two visits to the first release. `stored-d388aee.json` is
// that of one long visit to the second, with its IndexedDB and the backup that it then exported.

import assert from "node:assert/strict";
import { test } from "node:test";

import { embedded, state } from "./support/embedded.js";
import { button, downloaded, press, reads } from "./support/play.js";
import { openGame } from "./support/records.js";
import { fillStorage, fixture } from "./support/stored.js";

/** @typedef {Awaited<ReturnType<typeof embedded>>} Site */

const [IN_PLAY, FINISHED] = fixture("stored");
const PENTETS_DAILY = "pentet-kjminkkknmnlmllkjklimklklmokmnklmmonjmnokmlmmjmnophlhm";
const SECOND = fixture("stored-d388aee");

/**
 * Waits until the board shows this.
 * @param {Site} site
 * @param {Parameters<typeof state>} expected
 */
const showsGame = (site, ...expected) => site.reaches(state(...expected));

/**
 * @param {Site} site
 * @param {string} name
 */
const openTab = (site, name) => site.frame.getByRole("tab", { name }).click();

/**
 * @param {Site} site
 * @param {string} selector
 * @returns {Promise<number[]>} the whole numbers in that element's text
 */
async function numbersIn(site, selector) {
  await reads(site.frame, selector, /\d/);
  return (await site.frame.locator(selector).textContent()).match(/\d+/g).map(Number);
}

/**
 * @param {Site} site
 * @returns {Promise<number[]>} Pancet's stored moves, pruned moves, wins and losses
 */
async function memory(site) {
  return (await Promise.all(["#stored", "#pruned", "#totals"].map((selector) => numbersIn(site, selector)))).flat();
}

/**
 * @param {Site} site
 * @returns {Promise<string[]>} the rows of Your score that are not all noughts
 */
async function score(site) {
  await site.frame.locator("#score-button").click();
  const rows = await site.frame.getByRole("row").allInnerTexts();
  await press(site.frame, "Close");
  return rows.filter((row) => /[1-9]/.test(row)).map((row) => row.trim().replace(/\s+/g, " "));
}

/**
 * @param {Site} site
 * @param {RegExp} rating
 */
async function assertRating({ frame }, rating) {
  await frame.locator("#score-button").click();
  await reads(frame, "dialog:modal", rating);
  await press(frame, "Close");
}

/** @param {Site} site which shows Pentet */
async function settings({ frame }) {
  const sound = await frame.getByLabel("Beep").isChecked();
  await press(frame, "Settings");
  const [theme, seconds] = await Promise.all(["Colours", "Master thinks for"].map((name) => frame.getByLabel(name).inputValue()));
  const remarks = await frame.getByLabel("Eliza remarks").isChecked();
  await press(frame, "Close");
  return { sound, theme, seconds, remarks };
}

test("the first release's games in play, games put aside, score, settings and memory open", async () => {
  const site = await embedded();
  await fillStorage(site.page, IN_PLAY.storage);
  assert.deepEqual(await site.visit(""), state("pancet", "D B", "you"));
  await site.shows({ "Who moves first": "you", Difficulty: "learner", Resigning: "on" });
  assert.deepEqual([await memory(site), await score(site)], [[22, 2, 9, 2], ["Learner 0–0 1–0"]]);

  await openTab(site, "Pentet");
  await showsGame(site, "pentet", "K10 J11 N10 L10 N11 N12", "you");
  // The game is on 19×19, and this size waits for the next.
  await site.shows({ Difficulty: "smart", Size: "21", "Tournament Rules": "on" });
  assert.deepEqual(await settings(site), { sound: false, theme: "dark", seconds: "3", remarks: false });
  assert.deepEqual(await score(site), ["Smart 0–1 0–0"]);
  await press(site.frame, "Redo");
  await showsGame(site, "pentet", "K10 J11 N10 L10 N11 N12 L9 N9", "you");

  await openTab(site, "Pounce");
  await showsGame(site, "pounce", "c3 a2 c1 d5", "you");
  assert.deepEqual(await score(site), ["Easy 0–1 1–0"]);
  for (const [moves, level, side] of [["e5 a2 b5 a3", "hard", "x"], ["a3 d2 c5 a2", "medium", "o"], ["c3 a2 c1 d5", "easy", "x"]]) {
    await openGame(site.frame, new RegExp(`Parlour ${level}`, "i"));
    await showsGame(site, "pounce", moves, "you");
    await site.shows({ Difficulty: level, "Play as": side });
  }

  // By now it has been stored in today's formats.
  assert.deepEqual(await site.visit("game=pounce"), state("pounce", "a3 d2 c5 a2", "you"));
  assert.deepEqual(await score(site), ["Easy 0–1 1–0"]);
  assert.ok(await site.frame.locator("#notices").isHidden());
});

test("the first release's finished games, resignation and game for two open, and are not counted again", async () => {
  const site = await embedded();
  await fillStorage(site.page, FINISHED.storage);
  assert.deepEqual(await site.visit(""), state("pancet", "D", null, "won"));
  assert.deepEqual([await memory(site), await score(site)], [[0, 6, 0, 5], ["Learner 1–0 4–0"]]);
  await press(site.frame, "Play it out");
  await showsGame(site, "pancet", "D B", "you");

  await openTab(site, "Pounce");
  const moves = "c3 a4 e5 a1 e3 b1 e2 b3 d3 b4 d2 c4 c2 b5 a2 c5 a3 d5 c1 d4 e1";
  await showsGame(site, "pounce", `${moves} e4 d1`, null, "lost");
  await press(site.frame, "Undo");
  await showsGame(site, "pounce", moves, "you");
  await press(site.frame, "Redo");
  await showsGame(site, "pounce", `${moves} e4 d1`, null, "lost");
  assert.deepEqual(await score(site), ["Hard 0–1 0–0"]);

  await openTab(site, "Pentet");
  await showsGame(site, "pentet", "L11 M11 A1 N11 O11", "computer");
  await site.shows({ Size: "21", "Tournament Rules": "off", Players: "2" });
});

/** @param {Site} site */
async function assertSecondReleasesGames(site) {
  const { frame } = site;
  await site.visit("game=pentet");
  await showsGame(site, "pentet", "L11 J11 A1 A2", null, "lost");
  await site.shows({ Difficulty: "adaptive", Size: "21" });
  await assertRating(site, /About 364/);
  await openGame(frame, /D-Pente.*unfinished/);
  await showsGame(site, "pentet", "K10 A1 L11 T19 swap S17", "you");
  await site.shows({ Variant: "d", Difficulty: "naive" });
  await openGame(frame, /Parlour Smart.*unfinished, 6 moves/);
  await showsGame(site, "pentet", "K10 L9 N10 J10 L11 J9", "you");
  await press(frame, "Study");
  await reads(frame, "#moves", /J10.*Mind the pair: “é” & <b>.*L11.*M10.*A1.*A side line.*J9/s);
  assert.equal(await button(frame, "Numbers").getAttribute("aria-pressed"), "true");
  await openGame(frame, /Swap2-Pente.*unfinished/);
  await showsGame(site, "pentet", "K10 L10 K11 swap M12", "computer");
  await site.shows({ Variant: "swap2", Players: "2" });

  await openGame(frame, /Parlour Hard.*unfinished/);
  await showsGame(site, "pounce", "e5 a2", "you");
  // The game is against Hard, and this level waits for the next.
  await site.shows({ Difficulty: "medium", "Play as": "o" });
  await reads(frame, "#tally", /Hard/);
  await press(frame, "Study");
  await reads(frame, "#moves", /e5.*a2.*b5.*a3/s);
  await openGame(frame, /Pounce · Study/);
  await site.reaches({ moves: ["a1", "b3", "e1"] });
  await reads(frame, "#moves", /d1.*Pounce's main line.*e1.*Pounce's variation/s);
  await press(frame, "Back to my game");
  await openTab(site, "Pounce");
  await showsGame(site, "pounce", "a1 b5 a2 b3 a3 a3", null, "lost");
  await reads(frame, "#tally", /^Level 1 of 10: 1 won \(1 with help\), 5 lost$/);
  await assertRating(site, /About 131/);
  assert.deepEqual(await score(site), ["Perfect 0–0 0–2", "Level 1 0–4 1–0", "Level 2 0–1 0–0"]);

  await openTab(site, "Pancet");
  await showsGame(site, "pancet", "D", null, "won");
  assert.deepEqual([await memory(site), await score(site)], [[29, 22, 23, 29], ["Learner 1–0 1–0"]]);

  await site.visit("game=pentet&variant=keryo&level=smart&moves=K10,A1");
  assert.deepEqual(await score(site), ["Smart 0–1 0–0"]);
}

/** @param {Site} site */
async function assertSecondReleasesSettings(site) {
  await site.visit("game=pentet");
  assert.deepEqual(await settings(site), { sound: false, theme: "dark", seconds: "10", remarks: false });
  await press(site.frame, "Settings");
  await press(site.frame, "Eliza’s voice…");
  await site.shows({ Voice: "classic" });
}

/** @param {Site} site */
async function assertSecondReleasesLibrary(site) {
  const { frame, page } = site;
  await site.visit("game=pentet");
  await press(frame, "Games");
  await reads(frame, "#library-count", /^23 games in the library$/);
  for (const game of [/Ivan v Mei/, /Ann v Bob.*1900/, /Bob v Zoë/, /Green v Red/, /Smart, Keryo-Pente/]) await reads(frame, "#record-list", game);
  await frame.getByRole("button", { name: /Ann v Bob/ }).click();
  await reads(frame, "#moves", /N10.*From the club's file.*M9/s);

  await press(frame, "Settings");
  const backup = await downloaded(page, () => press(frame, "Export everything"));
  for (const text of ["club.pgn", "final.sgf", "From the final", "Added to an opened file"]) assert.ok(backup.includes(text), text);
}

/** @param {Site} site */
async function assertSecondReleasesLessonsAndPuzzles(site) {
  const { frame } = site;
  for (const [game, rating, today] of [["pentet", 1342, /Back for another try/], ["pancet", 898, /Solved/], ["pounce", 1170, /1 to solve/]]) {
    // Pentet's daily puzzles have come in another order since.
    await site.visit(`game=${game}&mode=puzzle&puzzle=${game === "pentet" ? PENTETS_DAILY : "daily"}`);
    assert.deepEqual(await numbersIn(site, ".puzzle-rating"), [rating]);
    for (const words of [/Streak: 3 days/, today]) await reads(frame, "#lesson", words);
  }
  const missed = await frame.locator("#lesson details li").allTextContents();
  assert.deepEqual(missed.map((text) => text.includes("solved")).sort(), [false, true]);

  await press(frame, "Learn");
  for (const name of ["Pounce (done)", "Five in line (done)"]) await button(frame, name).waitFor();
  assert.equal(await frame.getByRole("button", { name: /\(done\)/ }).count(), 2);
}

/** @type {Record<string, (site: Site) => Promise<unknown>>} */
const WAYS_TO_THE_SECOND = {
  "in storage": (site) => fillStorage(site.page, SECOND.localStorage, SECOND.indexedDb),
  async "from a backup"(site) {
    await site.visit("");
    await press(site.frame, "Settings");
    const [chooser] = await Promise.all([site.page.waitForEvent("filechooser"), press(site.frame, "Import a backup…")]);
    await chooser.setFiles({ name: "parlour-backup.json", mimeType: "application/json", buffer: Buffer.from(SECOND.backup) });
    await reads(site.frame, "#record-summary", /\b23 games/);
  },
};

for (const [way, bring] of Object.entries(WAYS_TO_THE_SECOND)) {
  test(`the second release's games, settings, library, lessons and puzzles open ${way}`, async () => {
    const site = await embedded({ timezoneId: "UTC" });
    await site.page.context().clock.setSystemTime(SECOND.time);
    await bring(site);
    await assertSecondReleasesGames(site);
    await assertSecondReleasesSettings(site);
    await assertSecondReleasesLibrary(site);
    await assertSecondReleasesLessonsAndPuzzles(site);
    assert.ok(await site.frame.locator("#notices").isHidden());
  });
}
