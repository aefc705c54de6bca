// Every screen, with long names and long messages: how to reach it, and what must be in view there.

import { button, press, reads, settled, tab, type } from "./play.js";
import { bring, packed } from "./records.js";

const LONG_NAMES = '[Player 1 Name "Wolfgang Mmmmmmmmmmm"]\n[Player 2 Name "Maximiliana Wwwwwwww"]\n[Date "03/05/2024"]\n\n';
const FORKED = "K10 L9 N10 {A long comment, which says at some length why this move was played, and what else was thought of.} A1 (M9 O10) L10 A3 M10 A5 O10 1-0";
const CAPTURES = "game=pentet&size=19&tournament=off&players=2&moves=K10,L10,A1,M10,N10,A2,T19,A3,A4";

/** Presses a button that a small screen keeps in its menu. */
export async function pressAnywhere(page, name) {
  if (!(await button(page, name).isVisible())) await press(page, "Menu");
  await page.locator(":modal").or(page.locator("body:not(:has(:modal))")).getByRole("button", { name, exact: true }).click();
}

async function openRecord(page) {
  await bring(page, "paste", { text: LONG_NAMES + FORKED });
  await reads(page, "#status", /wins/);
}

/** Starts a game by link, and makes its first move. */
async function invite(page) {
  await press(page, "Play a friend");
  await page.getByLabel("Your name").fill("Wolfgang Mmmmmmmmmmm");
  await press(page, "By link");
  await type(page, "L9");
}

/** Opens that game as the friend would, with the longest note and the offer of a draw. */
async function receive(page) {
  await invite(page);
  await press(page, "Note, draw or QR…");
  await page.getByLabel("A note").fill("That was a long wait, and I am sorry for it. ".repeat(4));
  await press(page, "Offer a draw");
  const link = await page.locator("#friend-link").inputValue();
  await page.goto(new URL("icons/icon.svg", link).href);
  await page.evaluate(async () => {
    localStorage.clear();
    for (const { name } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
  });
  await page.goto(link);
  await button(page, "Accept the draw").waitFor();
}

async function review(page) {
  await tab(page, "Review");
  await reads(page, "#reason", /./);
}

async function moves(page, list) {
  for (const move of list.split(" ")) {
    await type(page, move);
    await settled(page);
  }
}

const dialog = (query, name) => [query, (page) => pressAnywhere(page, name), [":modal h2"]];
const BOARD = ["#board", "#status"];

/** By name: the query, what to do there, and the selectors of what must then be in view. */
export const SCREENS = {
  "first visit": ["", () => {}, [...BOARD, "#offers .learn", "#hint", "#stakes"]],
  "Pentet's first visit": ["game=pentet&level=adaptive", settled, [...BOARD, "#hint", "#captures"]],
  "Pancet's first visit": ["game=pancet", () => {}, [...BOARD, "#hint"]],
  "a refused move": ["game=pentet&seed=1&level=smart", async (page) => (await settled(page), await type(page, "L12")), [...BOARD, "#note"]],
  "a hint": ["game=pentet&seed=1&moves=K10,L9,N10,M9,L11,N9", async (page) => (await press(page, "Hint"), await reads(page, "#tip", /Hint:/)), [...BOARD, "#tip"]],
  "a swap to choose": ["game=pentet&variant=swap2-keryo&first=computer&moves=K10,L10,K11", settled, [...BOARD, "#offers"]],
  "a result": ["game=pancet&seed=1&level=perfect&first=computer", async (page) => {
    while ((await settled(page))[0] === "turn") await type(page, (await page.locator("#position").textContent()).includes("no stones in C") ? "D" : "C");
    await press(page, "Stay");
  }, [...BOARD, "#offers"]],
  "Pancet's tree": ["game=pancet&seed=1", async (page) => (await moves(page, "D"), await page.locator("#tree").waitFor()), BOARD],
  "two people": [CAPTURES, () => {}, [...BOARD, "#captures"]],
  "Study": ["", openRecord, [...BOARD, "#undo", "#redo", "#way-out button"]],
  "Study of a game in play": ["game=pentet&seed=1", async (page) => (await settled(page), await moves(page, "A1"), await pressAnywhere(page, "Study")), [...BOARD, "#undo", "#tip", "#way-out button"]],
  "best moves": ["mode=analysis&moves=c3,b1", async (page) => (await press(page, "Best moves"), await page.locator("#lines li").first().waitFor()), ["#board", "#undo"]],
  "the coach": ["game=pentet&mode=analysis&moves=K10,L9,N10,M9,L11,N9,A1,K9,A2,J9", review, ["#board", "#verdict", "#coach button"]],
  "a second try": ["mode=analysis&moves=a1,b3,b1,b1", async (page) => {
    await review(page);
    await press(page, "Try again");
    await type(page, "a2");
    await reads(page, "#tip", /Not that/);
  }, ["#board", "#tip", "#offers button"]],
  "the explorer": ["", async (page) => {
    await openRecord(page);
    await press(page, "To the start");
    await tab(page, "Explorer");
    await page.locator("#explorer .played li").first().waitFor();
  }, ["#board", "#undo", "#explorer-player"]],
  "usual mistakes": ["moves=c3,b1", async (page) => {
    await moves(page, "b2");
    await pressAnywhere(page, "Your score");
    await press(page, "My usual mistakes");
    await button(page, "Puzzles on this").waitFor();
  }, ["#board", "#habit", "#actions button"]],
  "a lesson": ["mode=lesson&lesson=fork", () => {}, [...BOARD, ".challenge", "#hint"]],
  "a lesson's wrong move": ["mode=lesson&lesson=fork", (page) => type(page, "A1"), [...BOARD, ".challenge", ".feedback", "#lesson-onward"]],
  "a puzzle's hint": ["game=pentet&mode=puzzle&puzzle=daily", async (page) => (await reads(page, "#status", /win in/), await press(page, "Hint")), [...BOARD, "#tip", "#actions"]],
  "a puzzle's solution": ["game=pounce&mode=puzzle&puzzle=daily", async (page) => (await reads(page, "#status", /win in/), await press(page, "Show solution")), [...BOARD, "#tip", "#actions .primary"]],
  "the four games": ["mode=lesson&lesson=four-games", () => {}, [...BOARD, ".told", "#watch-next"]],
  "the search tree": ["mode=lesson&lesson=search-tree", async (page) => {
    await page.getByLabel("How far it looks").selectOption("3");
    while (!(await page.locator(".told").textContent()).includes("cut-off")) await press(page, "Next");
    await page.locator("#column").evaluate((side) => side.scrollTo(0, 0));
  }, ["#board", ".search-tree", ".told", "#search-next"]],
  "how it thinks": ["level=medium&seed=1", async (page) => (await moves(page, "a1"), await pressAnywhere(page, "Study"), await press(page, "How it thinks")), ["#board", "#way-out button"]],
  "the large tree": ["mode=lesson&lesson=pancet-tree", async (page) => (await press(page, "Train"), await button(page, "Train").waitFor()), [":modal h2", "#large-tree"]],
  "Eliza's rules": ["mode=lesson&lesson=eliza-rules", (page) => reads(page, "#script-state", /fault/), [":modal h2"]],
  "a link to send": ["game=pentet&size=19", invite, [...BOARD, "#offers .primary"]],
  "a friend's link": ["game=pentet&size=19", receive, [...BOARD, "#offers button"]],
  "Send": ["game=pentet&size=19", async (page) => (await invite(page), await press(page, "Note, draw or QR…")), [":modal h2", "#friend-link"]],
  "a timed game": ["game=pentet&seed=1&level=smart&clock=5+3", async (page) => (await settled(page), await moves(page, "A1")), [...BOARD, "#clocks"]],
  "the editor": ["mode=setup&game=pentet&variant=keryo&pieces=K10.g,L10.g,M10.g,N10.g,O10.g,K9.r", () => {}, [...BOARD, "#tip", "#piece-tools", "#actions .primary"]],
  "marks in black and white": ["game=pentet&mode=analysis&stones=black-white&moves=K10,L9,N10,L8", async (page) => {
    for (const [tool, places] of [["Arrow", "K10 M10"], ["Letter", "L7 L10"], ["Ring", "L8"]]) {
      await press(page, tool);
      for (const place of places.split(" ")) await type(page, place);
    }
    await page.locator("#column").evaluate((side) => side.scrollTo(0, 0));
  }, [...BOARD, "#tip"]],
  "the reader's view": [`mode=view&ply=3&accent=8a3b12#record=${packed(LONG_NAMES + FORKED)}`, (page) => reads(page, "#reader-comment", /./), ["#board", ".names", "#redo"]],
  "the embed code": ["game=pentet&moves=K10,L9,N10", async (page) => {
    await pressAnywhere(page, "Share");
    await press(page, "Put it on your site");
    await page.getByLabel("My own colours").check();
  }, []],
  "Play a friend": ["game=pentet&variant=swap2-keryo", (page) => press(page, "Play a friend"), [":modal h2", ".way button"]],
  "Learn": dialog("", "Learn"),
  "Your score": dialog("game=pentet", "Your score"),
  "Games": ["", async (page) => (await openRecord(page), await pressAnywhere(page, "Games"), await page.locator("#record-list li").waitFor()), [":modal h2"]],
  "Share": dialog("", "Share"),
  "Settings": dialog("game=pentet", "Settings"),
  "Help": dialog("game=pentet&variant=o", "Help"),
  "About": dialog("", "About"),
  "the menu": ["", (page) => press(page, "Menu"), [":modal h2"]],
};

/** The sizes that every screen must fit. The last two are a phone's. */
export const SIZES = [[1280, 720], [1024, 600], [640, 480], [360, 640], [740, 360]];
