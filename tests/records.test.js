import assert from "node:assert/strict";
import { test } from "node:test";

import { button, downloaded, movesOf, play, press, reads, sit, status, upload } from "./support/play.js";

const OWN = "game=pentet&players=2&moves=L11,M12,A1";
const record = (name, moves) => `[Game "Pente"]\r\n[Player 1 Name "${name}"]\r\n\r\n${moves}\r\n\r\n`;

async function pick(page, contents) {
  await press(page, "Open…");
  await upload(page, "Choose a file…", contents);
}

/** Sends the page a drop or a paste of a file or of text. */
function bring(page, kind, { text, fileOf }) {
  return page.evaluate(
    ([kind, text, fileOf]) => {
      const data = new DataTransfer();
      if (text) data.setData("text/plain", text);
      else data.items.add(new File([typeof fileOf === "number" ? new Uint8Array(fileOf) : fileOf], "a.pgn"));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(kind === "drop" ? new DragEvent(kind, init) : new ClipboardEvent(kind, init));
    },
    [kind, text, fileOf],
  );
}

test("a picked record is opened, played on and saved, with its headers as text", async () => {
  const page = await sit("game=pentet&first=computer");
  const name = "<img src=x onerror=alert(1)> Zoë";
  await pick(page, Buffer.from(`\ufeff${record(name, "1. k10 n11 2. n10 0-1")}`, "utf16le"));
  await reads(page, "#note", /Opened: <img src=x/);
  assert.equal(await status(page), "Your turn");
  await play(page, "A1");
  const moves = await movesOf(page);
  const saved = await downloaded(page, () => press(page, "Save"));
  assert.ok(saved.includes(`[Player 1 Name "${name}"]\r\n`) && !saved.includes("0-1"), saved);
  assert.ok(saved.includes(`1. K10 N11 2. N10 A1 3. ${moves[4]}`), saved);
  assert.equal(await page.locator("img").count(), 0);
});

test("a saved game of 21×21 opens again as it was", async () => {
  const page = await sit(OWN);
  const saved = await downloaded(page, () => press(page, "Save"));
  await press(page, "New Game");
  await bring(page, "drop", { fileOf: saved });
  await reads(page, "#note", /Opened: Green v Red/);
  assert.deepEqual(await movesOf(page), ["L11", "M12", "A1"]);
});

test("moves can be pasted or typed, and the game in progress is kept", async () => {
  const page = await sit("game=pentet&players=2");
  await play(page, "M12 A1");
  await bring(page, "paste", { text: "K10 K9 K12" });
  await reads(page, "#position", /19 by 19/);
  await press(page, "Open…");
  await page.getByRole("textbox", { name: "Record" }).fill("1. K10 A1");
  await press(page, "Read the text");
  await reads(page, "#position", /A1/);
  await press(page, "Earlier game");
  assert.deepEqual(await movesOf(page), ["L11", "M12", "A1"]);
});

test("a file of many games gives a list, and names the bad ones", async () => {
  const page = await sit(OWN);
  const games = Array.from({ length: 250 }, (_, index) => record(`p${index + 1}`, "1. K10 N11 0-1"));
  games[1] = record("bad", "1. K10 K10 0-1");
  games[2] = games[2].replace("Pente", "Keryo-Pente");
  await pick(page, games.join(""));
  await reads(page, "#record-summary", /^248 games, and 2 that could not be read$/);
  await reads(page, "#record-faults", /line 9.*K10 is taken.*Keryo-Pente/i);
  assert.deepEqual(await movesOf(page), ["L11", "M12", "A1"]);
  await press(page, "Later");
  assert.ok(await page.getByRole("button", { name: /^150\. p150/ }).isVisible());
  await page.getByLabel("Go to game").fill("250");
  assert.ok(await button(page, "Later").isDisabled());
  await page.getByRole("button", { name: /^250\. p250/ }).click();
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
