// The messages between Parlour and its host page, as docs/manual/embedding.md gives them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { embedded, state } from "./support/embedded.js";

/** @param {Record<string, unknown>} [parameters] */
const start = (parameters) => ({ type: "parlour:new", ...parameters });
/** @param {unknown} text */
const move = (text) => ({ type: "parlour:move", move: text });

test("parlour:new takes the link's parameters as text, numbers, booleans and lists", async () => {
  const site = await embedded();
  await site.visit("game=pounce");
  for (const [parameters, answer, options] of [
    [{ moves: ["a1", "a2"], level: 3 }, state("pounce", "a1 a2", "you"), { Difficulty: "3" }],
    [{ moves: "a1,a2,a2" }, state("pounce", "a1 a2 a2", null, "won"), {}],
    [
      { game: "pentet", size: 19, tournament: false, seed: 4, level: "smart", moves: ["k10", "A1"] },
      state("pentet", "K10 A1", "you"),
      { Size: "19", "Tournament Rules": "off", Difficulty: "smart" },
    ],
    [
      { game: "pentet", size: "21", first: "computer", side: "o", seed: "5", tournament: "on", moves: "L11" },
      state("pentet", "L11", "you"),
      { Size: "21", "Tournament Rules": "on", "Who moves first": "computer", "Play as": "o" },
    ],
    [{ game: "pentet", variant: "gomoku", moves: "K10,A1" }, state("pentet", "K10 A1", "you"), { Variant: "gomoku" }],
    [{ game: "pancet", first: "you", resign: false }, state("pancet", "", "you"), { Resigning: "off" }],
    [{ game: "pancet", players: 2, moves: "D" }, state("pancet", "D", "computer"), { Players: "2" }],
  ]) {
    assert.deepEqual(await site.ask(start(parameters)), answer);
    await site.shows(options);
  }
});

test("parlour:new always starts afresh, and is answered even if nothing changes", async () => {
  const site = await embedded();
  await site.visit("players=2&moves=a1,b3");
  assert.deepEqual(await site.ask(start()), state("pounce", "", "you"));
  assert.deepEqual(await site.ask(start()), state("pounce", "", "you"));
});

test("a move is answered with the state, and so is the computer's reply", async () => {
  const site = await embedded();
  for (const [query, text, moves] of [
    ["game=pounce&moves=", "C3", "c3"],
    ["game=pentet&moves=K10,A1", "n10", "K10 A1 N10"],
    ["game=pancet&first=you&moves=", "d", "D"],
  ]) {
    const { game } = await site.visit(query);
    const answer = await site.ask(move(text));
    assert.deepEqual(answer, state(game, moves, "computer"));
    const replied = await site.reaches({ turn: "you" });
    assert.deepEqual(replied.moves.slice(0, -1), answer.moves);
    assert.equal((await site.heard()).length, 3);
  }
});

test("with two players, the host moves for both, and “you” is green", async () => {
  const site = await embedded();
  await site.visit("players=2&moves=a1,b3");
  assert.deepEqual(await site.ask(move("b1")), state("pounce", "a1 b3 b1", "computer"));
  assert.deepEqual(await site.ask(move("b1")), state("pounce", "a1 b3 b1 b1", null, "lost"));
  assert.equal((await site.ask(move("e5"))).type, "parlour:error");
});

test("a message with anything wrong in it gets an error that names the fault, and changes nothing", async () => {
  const site = await embedded();
  await site.visit("level=hard&moves=a1,b3");
  for (const [message, fault] of [
    [move(undefined), /move/],
    [move(3), /move/],
    [move("c2"), /c2/],
    [move("z9"), /z9/],
    [move(""), /./],
    [start({ game: "chess" }), /chess/],
    [start({ level: null }), /level/],
    [start({ level: "master" }), /master/],
    [start({ moves: ["a1", 3] }), /moves/],
    [start({ moves: "c3,c3" }), /c3/],
    [start({ game: "pentet", size: 20 }), /20/],
    [start({ game: "pentet", moves: "K10,K9,K11" }), /K11/],
    [start({ seed: 1.5 }), /1\.5/],
    [start({ theme: "dark" }), /theme/],
    [start({ colour: "red" }), /colour/],
    [{ type: "parlour:resign" }, /parlour:resign/],
  ]) {
    const answer = await site.ask(message);
    assert.deepEqual(Object.keys(answer).sort(), ["message", "type"], JSON.stringify(message));
    assert.equal(answer.type, "parlour:error");
    assert.match(answer.message, fault);
  }
  await site.shows({ Difficulty: "hard" });
  assert.deepEqual(await site.ask(move("d1")), state("pounce", "a1 b3 d1", "computer"));
});

test("a message that is not for Parlour gets no answer", async () => {
  const site = await embedded();
  const first = await site.visit("players=2&moves=a1,b3");
  const others = [{ type: "other" }, { type: "parlour:state" }, "parlour:new", null];
  await site.page.evaluate((all) => all.forEach((message) => frames[0].postMessage(message, "*")), others);
  await site.ask(move("d1"));
  assert.deepEqual(await site.heard(), [first, state("pounce", "a1 b3 d1", "computer")]);
});
