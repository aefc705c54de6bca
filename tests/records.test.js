import assert from "node:assert/strict";
import { test } from "node:test";

import { button, choose, movesOf, play, press, reads, sit, status, type } from "./support/play.js";
import { bring, pick, record, save } from "./support/records.js";

const OWN = "game=pentet&players=2&moves=L11,M12,A1";

test("a picked record is opened, tried out and saved, with its headers as text", async () => {
  const page = await sit("game=pentet&first=computer&seed=1");
  const name = "<img src=x onerror=alert(1)> Zoë";
  await pick(page, Buffer.from(`\ufeff${record(name, "1. k10 n11 {<img src=y>} 2. n10 0-1")}`, "utf16le"));
  await reads(page, "#note", /Opened: <img src=x/);
  await type(page, "A1");
  const saved = await save(page);
  assert.ok(saved.includes(`[Player 1 Name "${name}"]\r\n`), saved);
  assert.ok(saved.includes("1. K10 N11 {<img src=y>} 2. N10 (2. N10 A1) 0-1"), saved);
  await reads(page, "#record-summary", /pente.org reads no variations, comments or marks/);
  await reads(page, "#record-list", /<img src=x/);
  assert.match(await save(page, "Save the main line"), /\r\n1\. K10 N11 2\. N10 0-1\r\n/);
  assert.equal(await page.locator("img[src=x], img[src=y]").count(), 0);
});

test("a saved game opens with the same sides, at the place shown, in each game and format", async () => {
  for (const [game, moves] of [["pentet", "L11,M12,A1,B2"], ["pounce", "c3,a2,c4"], ["pancet", "A,C,B"]]) {
    const page = await sit(`game=${game}&players=2&first=computer&moves=${moves}`);
    await press(page, "Undo");
    const [shown, turn] = [await movesOf(page), (await status(page)).match(/Green|Red/)[0]];
    const pgn = await save(page);
    const sgf = await save(page, "Save as SGF");
    await press(page, "Close");
    for (const fileOf of [pgn, sgf]) {
      const other = await sit("");
      await bring(other, "drop", { fileOf });
      await reads(other, "#note", /Opened: Red v Green/);
      assert.deepEqual(await movesOf(other), shown);
      assert.match(await status(other), new RegExp(turn));
      assert.ok(shown.length < moves.split(",").length);
      await other.close();
    }
  }
});

test("all of several files are opened, and a bad one is named", async () => {
  const page = await sit(OWN);
  await bring(page, "drop", { filesOf: [record("Ann", "K10 L9"), "", "(;PB[Bob];B[jj])"] });
  await reads(page, "#record-summary", /^2 games$/);
  await reads(page, "#record-faults", /^2\.pgn: The file is empty/);
  await reads(page, "#record-list", /1\. Ann.*2\. Bob/);
});

test("a saved game of 21×21 opens again as it was", async () => {
  const page = await sit(OWN);
  const saved = await save(page);
  await reads(page, "#record-summary", /pente.org reads only 19×19/);
  await press(page, "Close");
  await press(page, "New Game");
  await bring(page, "drop", { fileOf: saved });
  await reads(page, "#note", /Opened: Green v Red/);
  assert.deepEqual(await movesOf(page), ["L11", "M12", "A1"]);
});

test("moves can be pasted or typed, and the game in progress is kept", async () => {
  const page = await sit("game=pentet");
  await choose(page, "Players", "Two");
  await press(page, "New Game");
  await play(page, "M12 A1");
  await bring(page, "paste", { text: "K10 K9 K12" });
  await reads(page, "#position", /19 by 19/);
  await press(page, "Games");
  await press(page, "Paste…");
  await page.getByRole("textbox", { name: "Record" }).fill("1. K10 A1");
  await press(page, "Read the text");
  await reads(page, "#position", /A1/);
  await press(page, "Back to my game");
  assert.deepEqual(await movesOf(page), ["L11", "M12", "A1"]);
});

test("a file of many games gives a list, and names the bad ones", async () => {
  const page = await sit(OWN);
  const games = Array.from({ length: 250 }, (_, index) => record(`p${index + 1}`, "1. K10 N11 0-1"));
  games[1] = record("bad", "1. K10 K10 0-1");
  games[2] = games[2].replace("Pente", "Connect6");
  await pick(page, games.join(""));
  await reads(page, "#record-summary", /^248 games, and 2 that could not be read$/);
  await reads(page, "#record-faults", /line 9.*K10 is taken.*Connect6/i);
  assert.deepEqual(await movesOf(page), ["L11", "M12", "A1"]);
  await press(page, "Later");
  await page.getByRole("button", { name: /^150\. p150/ }).waitFor();
  await page.getByLabel("Go to game").fill("250");
  await reads(page, "#record-list [aria-current]", /^250\. p250/);
  const [list, marked] = await Promise.all(["", " [aria-current]"].map((part) => page.locator(`#record-list${part}`).boundingBox()));
  assert.ok(marked.y >= list.y && marked.y + marked.height <= list.y + list.height + 1);
  assert.ok(await button(page, "Later").isDisabled());
  await page.getByRole("button", { name: /^250\. p250/ }).click();
  await reads(page, "#note", /Opened: p250/);
  assert.deepEqual(await movesOf(page), ["K10", "N11"]);
});

test("a file that is too large, empty or no record is refused, and nothing is lost", async () => {
  const page = await sit(OWN);
  for (const [fileOf, cause] of [[50_000_001, /50 MB/], ["", /empty|no game/], ["Dear diary", /no game/]]) {
    await bring(page, "drop", { fileOf });
    await reads(page, "#record-faults", cause);
    await press(page, "Close");
  }
  assert.deepEqual(await movesOf(page), ["L11", "M12", "A1"]);
});
