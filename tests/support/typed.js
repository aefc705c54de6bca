// Plays by typing into the Move box. `view` is a page or a frame, of Playwright or of Puppeteer.

import assert from "node:assert/strict";

import { until } from "./until.js";

const grid = (columns, rows) => [...columns].flatMap((column) => rows.map((row) => column + row));

/** For each game, moves to try in order until one is legal. */
const CANDIDATES = {
  pounce: grid("abcde", [1, 2, 3, 4, 5]),
  pentet: grid("ACEG", [1, 3, 5, 7, 9, 11, 13, 15]),
  pancet: ["C", "D"],
};

/** The words of the turn indicator. */
export function statusOf(view) {
  return view.evaluate(() => document.querySelector("[role=status]").textContent);
}

/** The moves of the game, as the Study panel lists them. */
export function movesOf(view) {
  return view.evaluate(async () => {
    const studying = () => document.documentElement.dataset.mode === "analysis";
    const wasShut = !studying();
    // Study would stop the computer's search.
    while (document.querySelector("[data-thinking]")) await new Promise((on) => setTimeout(on, 20));
    if (wasShut) document.getElementById("study-button").click();
    // Just after the page has started, Study's code may still be on its way.
    while (!studying()) await new Promise((on) => setTimeout(on, 20));
    const moves = Array.from(document.querySelectorAll("#moves li"), (item) => item.textContent);
    if (wasShut) document.querySelector("#way-out button").click();
    return moves;
  });
}

/** Types a move and presses Return. Resolves to whether the move was taken. */
export async function typeMove(view, move) {
  const { keyboard } = view.keyboard ? view : view.page();
  await view.focus("#move");
  await view.evaluate(() => document.getElementById("move").select());
  await keyboard.type(move);
  await keyboard.press("Enter");
  return view.evaluate(() => document.getElementById("move").value === "");
}

/** Waits for the player's turn or the end of the game, and resolves to the status. */
export function settled(view) {
  return until(async () => /^Your turn|.*\b(wins?|Draw)\b.*/.exec(await statusOf(view))?.[0]);
}

/** Makes some legal move and waits for the computer's answer. Resolves to the status then. */
export async function exchangeMoves(view) {
  assert.equal(await settled(view), "Your turn");
  const game = await view.evaluate(() => document.documentElement.dataset.game);
  for (const move of CANDIDATES[game]) {
    if (await typeMove(view, move)) return settled(view);
  }
  assert.fail(`${game} refused every move`);
}
