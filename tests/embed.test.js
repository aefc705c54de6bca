import assert from "node:assert/strict";
import { test } from "node:test";

import { openHost, ready, siteUrl, until } from "./support/harness.js";
import { loaded, play, press, reads, say, settled, sit, status } from "./support/play.js";

/** A page of another site with a Parlour for each query. */
async function embed(queries, { attributes = 'width="640" height="480"', before = "" } = {}) {
  const frame = async (query) => `<iframe src="${await siteUrl(query)}" ${attributes}></iframe>`;
  const html = before + (await Promise.all(queries.map(frame))).join("");
  const host = await openHost(html, { reducedMotion: "reduce" });
  await Promise.all(host.frames.map(loaded));
  return host;
}

const heard = (page, frame = 0) =>
  page.evaluate((index) => window.messages.filter((m) => m.frame === index).map((m) => m.data), frame);

/** Posts a message to the first frame, and resolves to the next that it sends back. */
async function ask(page, message) {
  const count = (await until(async () => (await heard(page)).length));
  await page.evaluate((data) => frames[0].postMessage(data, "*"), message);
  return until(async () => (await heard(page))[count]);
}

const state = (game, moves, turn, result = null) => ({ type: "parlour:state", game, moves, turn, result });

test("the line that Help copies embeds a game that plays with storage denied", async () => {
  const source = await sit("game=pancet&seed=1", { permissions: ["clipboard-read"] });
  await press(source, "Help");
  await press(source, "Copy embed code");
  const { frames: [frame] } = await openHost(await source.evaluate(() => navigator.clipboard.readText()));
  await reads(await ready(frame), "#notices", /Storage is denied/);
  await play(frame, "D");
  await reads(frame, "#counter", /Move 1/);
});

test("the host hears the state when ready and after each change, and no chat", async () => {
  const { page, frames: [frame] } = await embed(["moves=a1,a2"]);
  await say(frame, "my secret");
  await play(frame, "a2");
  await until(async () => (await heard(page)).length >= 2);
  assert.deepEqual(await heard(page), [
    state("pounce", ["a1", "a2"], "you"),
    state("pounce", ["a1", "a2", "a2"], null, "won"),
  ]);
});

test("the host starts games and makes moves", async () => {
  const { page, frames: [frame] } = await embed(["game=pounce&seed=1"]);
  const start = { type: "parlour:new", game: "pentet", size: 19, tournament: false, seed: 4, level: "smart" };
  assert.deepEqual(await ask(page, { ...start, moves: ["k10", "A1"] }), state("pentet", ["K10", "A1"], "you"));
  assert.deepEqual(await ask(page, { type: "parlour:move", move: "k11" }), state("pentet", ["K10", "A1", "K11"], "computer"));
  await until(async () => (await heard(page)).at(-1).moves.length === 4);
  assert.equal(await frame.getByLabel("Difficulty").inputValue(), "smart");
  assert.deepEqual(await ask(page, { type: "parlour:new", game: "pancet" }), state("pancet", [], "you"));
  assert.deepEqual(await ask(page, { type: "parlour:new" }), state("pancet", [], "you"));
});

test("a malformed message gets an error and changes nothing", async () => {
  const { page, frames: [frame] } = await embed(["moves=a1,b3&seed=1"]);
  for (const [message, cause] of [
    [{ type: "parlour:move" }, /needs a move/],
    [{ type: "parlour:move", move: "c2" }, /c2/],
    [{ type: "parlour:new", game: "chess" }, /chess/],
    [{ type: "parlour:new", level: { a: 1 } }, /level/],
    [{ type: "parlour:new", moves: ["a1", 3] }, /moves/],
    [{ type: "parlour:new", moves: "a1,a1" }, /Move 2/],
    [{ type: "parlour:resign" }, /parlour:resign/],
  ]) {
    const answer = await ask(page, message);
    assert.equal(answer.type, "parlour:error");
    assert.match(answer.message, cause);
  }
  await page.evaluate(() => [null, undefined, 7, "parlour:new", [], {}].forEach((junk) => frames[0].postMessage(junk, "*")));
  assert.deepEqual((await ask(page, { type: "parlour:move", move: "d1" })).moves, ["a1", "b3", "d1"]);
  assert.equal(await frame.locator("#note").textContent(), "");
});

test("two on one page keep apart, and neither heeds the other or itself", async () => {
  const { page, frames: [left, right] } = await embed(["players=2", "game=pancet&seed=1"]);
  for (const sender of [left, right]) {
    await sender.evaluate(() => parent.frames[0].postMessage({ type: "parlour:move", move: "a1" }, "*"));
  }
  await play(right, "D");
  assert.deepEqual((await ask(page, { type: "parlour:move", move: "e5" })).moves, ["e5"]);
  assert.equal((await heard(page, 1)).at(-1).game, "pancet");
});

test("it never takes the host's focus or scroll", async () => {
  const before = '<input autofocus aria-label="Host"><div style="height:3000px"></div>';
  const { page, frames: [frame] } = await embed(["first=computer&moves=a1&seed=1"], { before });
  await page.getByLabel("Host").focus();
  await ask(page, { type: "parlour:move", move: "a2" });
  await ask(page, { type: "parlour:new", game: "pentet", seed: 1 });
  await settled(frame);
  assert.deepEqual(await page.evaluate(() => [document.activeElement.tagName, scrollY]), ["INPUT", 0]);
});

test("it plays in a frame 320 pixels wide, with no chat and a chosen theme", async () => {
  const attributes = 'width="320" height="480"';
  const { frames: [frame] } = await embed(["chat=off&theme=dark&players=2"], { attributes });
  await play(frame, "a1 e4");
  assert.ok(await frame.getByRole("log").isHidden());
  const [width, paper] = await frame.evaluate(() => [
    document.documentElement.scrollWidth, getComputedStyle(document.body).backgroundColor,
  ]);
  assert.deepEqual([width <= 320, paper, await status(frame)], [true, "rgb(28, 27, 31)", "Green’s turn"]);
});

test("a sandbox that allows scripts and the same origin is enough", async () => {
  const attributes = 'width="640" height="480" sandbox="allow-scripts allow-same-origin"';
  const { frames: [frame] } = await embed(["game=pounce&seed=1"], { attributes });
  await play(frame, "c3");
  await reads(frame, "#counter", /Move 1/);
});

test("a bad value in the address gets a note and the default", async () => {
  const page = await sit("game=pentet&level=genius&size=20");
  await reads(page, "#notices", /genius.*20/);
  assert.deepEqual([await page.getByLabel("Difficulty").inputValue(), await page.getByLabel("Size").inputValue()], ["naive", "21"]);
});
