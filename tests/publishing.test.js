// An author's way from a position or a game to another site, and what its readers get.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateRawSync, inflateRawSync } from "node:zlib";

import { memoryOf } from "./bench/measure.js";
import { faults } from "./support/axe.js";
import { embedded } from "./support/embedded.js";
import { newContext, openHost, openIn, ready, serve } from "./support/harness.js";
import { layoutFaults } from "./support/layout.js";
import { button, choose, click, colourAt, downloaded, isGreen, isRed, loaded, phone, play, press, reads, sit, spot, tap, type } from "./support/play.js";
import { bring, packed } from "./support/records.js";

const NAME = "<img src=x onerror=alert(1)>";
const GAME = `[Player 1 Name "${NAME}"]\n[Player 2 Name "Bob"]\n\n1. K10 L9 {[%label A1:<b>] ${NAME} ${"A long note. ".repeat(30)}} 2. N10! (2. M8 A1) 2... A2 0-1`;

const isBlue = ([red, , blue]) => blue > red + 80;

async function bytesOf(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return [...Buffer.concat(await (await download.createReadStream()).toArray())];
}

test("a position is set up by mouse, played from, and found again by its link", async () => {
  const page = await sit("game=pentet&size=19");
  for (const name of ["Study", "Set up a position", "Clear the board", "Green"]) await press(page, name);
  for (const place of ["K10", "L10", "M10", "N10", "O10"]) await click(page, place);
  await reads(page, "#tip", /Five already stand/);
  await click(page, "O10");
  await press(page, "Red");
  await click(page, "C3");
  await choose(page, "To move", "Green");
  await page.waitForURL(/first=you.*C3/);
  await loaded(await page.reload().then(() => page));
  assert.ok(isGreen(await colourAt(page, "N10", [0.25, 0])) && isRed(await colourAt(page, "C3", [0.3, 0])));
  await press(page, "Play as Green");
  await page.waitForURL(/position=/);
  const other = await openIn(await newContext(), page.url());
  await type(other, "J10");
  await reads(other, "#status", /^You win with five/);
});

test("marks are drawn by mouse, keyboard and touch, are read out, and are in the saved picture", async () => {
  const page = await sit("mode=analysis&moves=c3");
  const [from, to] = [await spot(page, "a1"), await spot(page, "e1")];
  await page.locator("#board").hover(from);
  await page.mouse.down({ button: "right" });
  await page.locator("#board").hover(to);
  await page.mouse.up({ button: "right" });
  await press(page, "Letter");
  await page.locator("#board").focus();
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  await reads(page, "#announcer", /Marks: an arrow from a1 to e1, “A” on c4\.$/);
  assert.ok(isBlue(await colourAt(page, "c1")));
  await press(page, "Share");
  const middleOfArrow = await page.evaluate(async (data) => {
    const pen = new OffscreenCanvas(1200, 1200).getContext("2d");
    pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(data)])), 0, 0);
    return [...pen.getImageData(600, 1200 * 0.856, 1, 1).data];
  }, await bytesOf(page, "Save picture"));
  assert.ok(isBlue(middleOfArrow), `${middleOfArrow}`);

  const touched = await sit("game=pentet&mode=analysis&moves=K10", phone());
  await button(touched, "Ring").tap();
  await tap(touched, "L11");
  await reads(touched, "#position", /a ring on L11/);
});

test("Share's link is the saved record, and its GIF has a frame for each move", async () => {
  const page = await sit("");
  await bring(page, "paste", { text: GAME });
  await reads(page, "#moves", /A2/);
  await press(page, "Share");
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  assert.equal(inflateRawSync(Buffer.from(link.split("#record=")[1], "base64url")).toString(), await downloaded(page, () => press(page, "Save file")));
  const frames = await page.evaluate(async (data) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(data), type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const pen = new OffscreenCanvas(480, 480).getContext("2d");
    const colours = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex += 1) {
      pen.drawImage((await decoder.decode({ frameIndex })).image, 0, 0);
      // Beside the middles of K10 and L9.
      colours.push([[247, 240], [270, 263]].map(([x, y]) => [...pen.getImageData(x, y, 1, 1).data]));
    }
    return colours;
  }, await bytesOf(page, "Save GIF"));
  assert.deepEqual(frames.map(([centre, reply]) => [isGreen(centre), isRed(reply)]), [[true, false], [true, true], [true, true], [true, true]]);
});

test("the embed code works on another site, where an author's text is only text and nothing is stored", async () => {
  const author = await sit("");
  await bring(author, "paste", { text: GAME });
  for (const name of ["1… L9", "Share", "Put it on your site"]) await press(author, name);
  await author.getByLabel("Start at this move").check();
  await author.frameLocator("#embedding iframe").getByText("A long note.").waitFor();
  const { page, frames: [frame] } = await openHost(await author.getByRole("textbox", { name: "Embed code" }).first().inputValue());
  await reads(await ready(frame), "#reader-comment", /^<img src=x/);
  assert.equal(await frame.locator("img").count() + (await page.locator("img").count()), 0);
  assert.equal(await frame.getByRole("button", { name: /Delete|New Game/ }).count(), 0);

  const reader = await sit(`mode=view&ply=2#record=${packed(GAME)}`);
  await reads(reader, "#counter", /L9/);
  await play(reader, "T19 T18");
  for (const name of ["Back to the game", "2. M8"]) await press(reader, name);
  await reader.keyboard.press("ArrowRight");
  await reads(reader, "#counter", /A1/);
  assert.deepEqual(await reader.evaluate(async () => [localStorage.length, await indexedDB.databases()]), [0, []]);
});

test("the reader's view fills any frame from 300×300 up", async () => {
  const page = await sit(`mode=view&ply=2#record=${packed(GAME)}`);
  await reads(page, "#counter", /L9/);
  for (const [width, height] of [[300, 300], [300, 700], [400, 300], [420, 320], [500, 500], [700, 300], [640, 400], [1400, 900]]) {
    await page.setViewportSize({ width, height });
    assert.deepEqual(await layoutFaults(page, ["#board", ".names", "#capture-rows", "#counter", "#redo"]), [], `${width}×${height}`);
    assert.ok((await page.locator("#board").boundingBox()).width > Math.min(width, height) / 2, `${width}×${height}`);
  }
});

test("a host's colours are taken, and axe finds every word readable on them", async () => {
  for (const [accent, background] of [["ffff00", "ffffff"], ["000080", "101018"], ["777777", "777777"], ["00ff00", "ff0000"]]) {
    for (const query of ["game=pentet&moves=K10,L9", "mode=analysis&moves=a1,b3", "mode=view&moves=a1,b3&ply=1"]) {
      const page = await sit(`${query}&accent=${accent}&background=${background}`);
      const channels = background.match(/../g).map((digits) => parseInt(digits, 16));
      assert.equal(await page.locator("body").evaluate((it) => getComputedStyle(it).backgroundColor), `rgb(${channels.join(", ")})`);
      assert.deepEqual(await faults(page), [], `${query} ${accent} ${background}`);
      await page.context().close();
    }
  }
});

test("a host sends a record, and is answered", async () => {
  const site = await embedded();
  await site.visit("mode=view");
  assert.deepEqual((await site.ask({ type: "parlour:open", record: "(;GM[4]SZ[15];B[hh];W[hi])" })).game, "pentet");
  for (const [record, cause] of [[7, /needs a record/], ["1. K10 K10", /K10 is taken/]]) {
    assert.match((await site.ask({ type: "parlour:open", record })).message, cause);
  }
});

test("a link that unpacks to 500 MB is refused, and takes no such memory", async () => {
  const page = await sit(`chat=off#record=${deflateRawSync(Buffer.alloc(500e6, " ")).toString("base64url")}`);
  await reads(page, "#notices", /over 1 MB/);
  assert.ok((await memoryOf("parlour-applet", page.workers()[0], page)) < 16e6);
});

test("stones can be black and white, in the page and in its words", async () => {
  const page = await sit("game=pentet&mode=analysis&moves=K10,L9", { colorScheme: "dark" });
  await press(page, "Settings");
  await page.getByLabel("Pentet’s stones").selectOption({ label: "Black and white" });
  await press(page, "Close");
  await reads(page, "#status", /^White to move/);
  const [white, black] = [await colourAt(page, "K10"), await colourAt(page, "L9")];
  assert.ok(Math.min(...white) > 190 && Math.max(...black) < 90, `${white} ${black}`);
});

test("the example article has a diagram, an annotated game and a puzzle that can be solved", async () => {
  const host = await serve({ path: "/parlour/" });
  const page = await (await newContext({ serviceWorkers: "block", reducedMotion: "reduce" })).newPage();
  await page.goto(`${host.url}example/`);
  const [diagram, game, puzzle] = await Promise.all(["#diagram", "#game", "#puzzle"].map(async (id) => ready(await (await page.$(id)).contentFrame())));
  await reads(diagram, "#position", /“A” on N10/);
  await type(diagram, "N10");
  await reads(diagram, "#capture-rows", /Black: 1/);
  await reads(game, "#reader-comment", /White starts/);
  await press(game, "To the end");
  await reads(game, "#status", /White wins/);
  for (const move of ["K7", "L7", "H7"]) {
    await reads(puzzle, "#status", /win in/);
    await click(puzzle, move);
  }
  await reads(page, "#solved", /Solved/);
});
