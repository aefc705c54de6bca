// The URL parameters, as docs/manual/embedding.md gives them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { embedded, state } from "./support/embedded.js";
import { press, type } from "./support/play.js";

/** @param {import("playwright-core").Frame} frame */
const notices = (frame) => frame.locator("#notice-list").textContent();

test("a link gives the game, its options and its moves, with values in any case", async () => {
  const site = await embedded();
  for (const [query, first, options] of [
    ["game=pounce", state("pounce", "", "you"), { "Who moves first": "you", "Play as": "x", Difficulty: "easy", Players: "1" }],
    ["moves=A1,b3&level=7&utm=x", state("pounce", "a1 b3", "you"), { Difficulty: "7" }],
    ["moves=a1,b3.&level=adaptive", state("pounce", "a1 b3", "you"), { Difficulty: "adaptive" }],
    ["moves=a1,a2,a2", state("pounce", "a1 a2 a2", null, "won"), { Difficulty: "easy" }],
    ["moves=a1,a2,a2&first=computer", state("pounce", "a1 a2 a2", null, "lost"), { "Who moves first": "computer" }],
    [
      "game=PENTET&moves=k10,L9,N10,J10",
      state("pentet", "K10 L9 N10 J10", "you"),
      { Difficulty: "naive", Variant: "pente", Size: "19", "Tournament Rules": "on" },
    ],
    [
      "game=pentet&tournament=off&first=computer&side=O&level=Smart&moves=L11,L12,M12",
      state("pentet", "L11 L12 M12", "you"),
      { "Who moves first": "computer", "Play as": "o", Difficulty: "smart", Size: "21", "Tournament Rules": "off" },
    ],
    ["game=pentet&players=2&moves=L11,A1,A2", state("pentet", "L11 A1 A2", "computer"), { Players: "2" }],
    [
      "game=pentet&variant=d&players=2&moves=K10,A1,L11,T19,swap",
      state("pentet", "K10 A1 L11 T19 swap", "computer"),
      { Variant: "d", Size: "19" },
    ],
    ["game=pancet&moves=A", state("pancet", "A", "you"), { Difficulty: "learner", Resigning: "on" }],
    ["game=pancet&level=perfect&resign=off&first=you&moves=d,a", state("pancet", "D A", "you"), { Difficulty: "perfect", Resigning: "off" }],
  ]) {
    assert.deepEqual(await site.visit(query), first, query);
    await site.shows(options);
    assert.equal(await notices(site.frame), "", query);
  }
});

test("the link that Share gives opens the same game in another browser", async () => {
  const [site, other] = [await embedded(), await embedded()];
  const first = await site.visit("game=pentet&variant=keryo&tournament=off&first=computer&side=o&level=smart&moves=K10,L9,L10");
    await press(site.frame, "Share");
  const link = new URL(await site.frame.getByRole("textbox", { name: "Link", exact: true }).inputValue());
  assert.deepEqual(await other.visit(link.search.slice(1)), first);
  await other.shows({ Variant: "keryo", "Tournament Rules": "off", "Who moves first": "computer", "Play as": "o", Difficulty: "smart" });
});

test("a bad value is named, and the default is used", async () => {
  const site = await embedded();
  for (const [query, named, options] of [
    ["game=chess", ["chess"], { Difficulty: "easy" }],
    ["game=pounce&level=master&first=nobody&side=zed&players=33", ["master", "nobody", "zed", "33"], { Difficulty: "easy", "Who moves first": "you", "Play as": "x", Players: "1" }],
    ["game=pentet&size=20&variant=renju&tournament=maybe", ["20", "renju", "maybe"], { Size: "21", Variant: "pente", "Tournament Rules": "on" }],
    ["game=pounce&seed=18446744073709551616&level=%3Cb%3E", ["18446744073709551616", "<b>"], { Difficulty: "easy" }],
    ["game=pounce&theme=blue&chat=maybe&mode=dance&frame=gold", ["blue", "maybe", "dance", "gold"], {}],
  ]) {
    await site.visit(query);
    const said = await notices(site.frame);
    for (const value of named) assert.ok(said.includes(value), `${query}: ${said}`);
    await site.shows(options);
  }
});

test("an illegal move is named, and those before it are kept", async () => {
  const site = await embedded();
  for (const [query, named, first] of [
    ["moves=a1,b3,c2,d4", /c2/, state("pounce", "a1 b3", "you")],
    ["game=pentet&moves=L11,A1,L12", /L12/, state("pentet", "L11 A1", "you")],
    ["game=pancet&first=you&moves=A", /\bA\b/, state("pancet", "", "you")],
  ]) {
    assert.deepEqual(await site.visit(query), first);
    assert.match(await notices(site.frame), named);
  }
  await site.visit(`moves=${Array(2001).fill("a1")}`);
  assert.match(await notices(site.frame), /2,?000/);
});

test("a seed fixes the computer's choice among equal moves", async () => {
  const site = await embedded();
  const opening = async (seed) => {
    await site.visit(`game=pounce&first=computer&seed=${seed}`);
    return (await site.reaches({ turn: "you" })).moves[0];
  };
  const openings = [];
  for (const seed of ["1", "2", "3", "18446744073709551615"]) openings.push(await opening(seed));
  assert.ok(new Set(openings).size > 1, `${openings}`);
  assert.deepEqual([await opening("1"), await opening("2")], openings.slice(0, 2));
});

test("without moves, a saved game that fits goes on, unless there is a seed", async () => {
  const site = await embedded();
  await site.visit("game=pounce&level=medium");
  await site.ask({ type: "parlour:move", move: "c3" });
  const played = await site.reaches({ turn: "you" });
  assert.deepEqual(await site.visit("game=pounce&level=medium"), played);
  assert.deepEqual(await site.visit("game=pounce"), played);
  await site.shows({ Difficulty: "medium" });
  assert.deepEqual((await site.visit("game=pounce&level=medium&seed=1")).moves, []);
  assert.deepEqual((await site.visit("game=pounce&side=o")).moves, []);
  await site.shows({ "Play as": "o" });
});

test("a reload does not open the link again", async () => {
  const site = await embedded();
  await site.visit("players=2&moves=a1,b3");
  await type(site.frame, "d1");
  await site.reaches({ moves: ["a1", "b3", "d1"] });
  await site.frame.evaluate(() => void setTimeout(() => ((parent.messages = []), location.reload())));
  await site.page.waitForFunction(() => window.messages.length === 1);
  assert.deepEqual((await site.state()).moves, ["a1", "b3", "d1"]);
});

test("chat, theme and frame say what is shown", async () => {
  const site = await embedded();
  const isShown = (role, name) => site.frame.getByRole(role, { name, exact: true }).isVisible();
  const isDark = () => site.frame.evaluate(() => getComputedStyle(document.documentElement).colorScheme === "dark");
  for (const [query, chat, controls, dark] of [
    ["chat=off&theme=dark", false, true, true],
    ["chat=ON&theme=LIGHT&frame=full", true, true, false],
    ["frame=board", false, false, false],
  ]) {
    await site.visit(query);
    const shown = [await isShown("textbox", "Message"), await isShown("button", "New Game"), await isDark()];
    assert.deepEqual(shown, [chat, controls, dark], query);
  }
});
