// Plays as a person does: by the names on the page, and by clicking the canvas.

import assert from "node:assert/strict";

import { open, until } from "./harness.js";

const COLUMNS = "ABCDEFGHJKLMNOPQRSTUV";

/** Waits until the workers and scripts of a page or frame have loaded, and returns that page or frame. */
export async function loaded(page) {
  await page.locator("html[data-loaded]").waitFor({ state: "attached" });
  return page;
}

/** Opens the site without animations, which only make a test wait. */
export const sit = async (query, options) => loaded(await open(query, { reducedMotion: "reduce", ...options }));

/** The options of `sit` for a phone. */
export const phone = (width = 360, height = 740) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();

/** Chooses from a list, and unfolds it first if it is one of the rare options. */
export async function choose(page, name, label) {
  const list = page.getByRole("combobox", { name, exact: true });
  if (["Size", "Tournament Rules", "Players", "Resigning", "Clock", "Diagonals"].includes(name) && !(await list.isVisible())) await press(page, "More options");
  await list.selectOption({ label });
}

export const status = (page) => page.getByRole("status").textContent();

/** Waits until the text of the element fits `pattern`, and returns the match. */
export async function reads(page, selector, pattern) {
  let text;
  try {
    return await until(async () => (text = await page.locator(selector).textContent()).match(pattern));
  } catch {
    assert.fail(`${selector} reads “${text}”, not ${pattern}`);
  }
}

/** Waits until the computer has nothing left to play. */
export const settled = (page) => reads(page, "#status", /turn|win|Draw|to move/);

/** The moves that lead to the position shown, as the page has stored them. */
export function movesOf(page) {
  return page.evaluate(() => {
    const copies = Object.keys(localStorage).filter((key) => key.startsWith(`${history.state}-`));
    if (copies.length === 0) return [];
    // A large game's changes are written after it, and have the whole of the line shown.
    const { moves: text, branches, end, ply } = JSON.parse(localStorage[copies.sort().at(-1)]).data;
    const [moves, parents, line] = [text.split(" "), new Map(branches), []];
    for (let node = end; node > 0; node = parents.get(node) ?? node - 1) line.unshift(moves[node - 1]);
    return line.slice(0, ply);
  });
}

/** Where a square, point or pit is drawn, in parts of the canvas, and the grid's pitch. */
export async function placeOf(page, name) {
  const [game, words, [left, top, span]] = await page.evaluate(async () => {
    const board = document.getElementById("board");
    // A close view follows the play when it is next drawn.
    if (board.viewport?.[2] !== 1) await new Promise(requestAnimationFrame);
    return [document.documentElement.dataset.game, document.getElementById("position").textContent, board.viewport ?? [0, 0, 1]];
  });
  const size = Number(words.match(/\d+/));
  const [count, pitch, column, row] = {
    pounce: [5, 0.178, "abcde".indexOf(name[0]), name[1] - 1],
    pentet: [size, 1 / (size + 1.6), COLUMNS.indexOf(name[0]), name.slice(1) - 1],
    rows: [3, 0.3, "abc".indexOf(name[0]), name[1] - 1],
    pancet: [2, 0.42, Number("BD".includes(name)), Number("AB".includes(name))],
  }[game];
  const middle = (count - 1) / 2;
  const [x, y] = [0.5 + (column - middle) * pitch, 0.5 - (row - middle) * pitch];
  return { x: (x - left) / span, y: (y - top) / span, pitch: pitch / span };
}

/** Playwright's `position` of a place, moved by so many pitches. */
export async function spot(page, name, [right, down] = [0, 0]) {
  const { x, y, pitch } = await placeOf(page, name);
  const { width } = await page.locator("#board").boundingBox();
  return { position: { x: (x + right * pitch) * width, y: (y + down * pitch) * width } };
}

export const click = async (page, name, offset) =>
  page.locator("#board").click(await spot(page, name, offset));
export const tap = async (page, name) => page.locator("#board").tap(await spot(page, name));

/** Clicks each of these moves, and waits for any reply. */
export async function play(page, moves) {
  for (const move of moves.split(" ")) {
    await click(page, move);
    assert.equal(await page.locator("#note").textContent(), "", move);
    await settled(page);
  }
}

async function enter(page, name, text) {
  const box = page.getByRole("textbox", { name, exact: true });
  await box.fill(text);
  await box.press("Enter");
}

export const type = (page, move) => enter(page, "Move", move);

/** Waits until Eliza's worker has answered all that it has been asked. */
export const answered = (page) => page.locator("#transcript:not([data-waiting])").waitFor({ state: "attached" });

export async function say(page, line) {
  await enter(page, "Message", line);
  await answered(page);
}

/** The move that Hint gives. */
export async function hinted(page) {
  await press(page, "Hint");
  return (await reads(page, "#tip", /^Hint: (\w+)/))[1];
}

/** Clicks what Hint says until the game ends, then stops the countdown. */
export async function playByHints(page) {
  while ((await settled(page))[0] === "turn") await play(page, await hinted(page));
  await press(page, "Stay");
}

/** The canvas's colour near a place, once it has been drawn, as `[red, green, blue]`. */
export async function colourAt(page, name, [right, down] = [0, 0]) {
  const { x, y, pitch } = await placeOf(page, name);
  return page.locator("#board").evaluate(
    async (canvas, at) => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const [across, along] = at.map((part) => part * canvas.width);
      return [...canvas.getContext("2d").getImageData(across, along, 1, 1).data.slice(0, 3)];
    },
    [x + right * pitch, y + down * pitch],
  );
}

export const isGreen = ([red, green, blue]) => green > red + 40 && green > blue + 20;
export const isRed = ([red, green]) => red > green + 90;

/** The text of the file that `act` has the page download. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}

/** Presses a button that asks for a file, and gives it one with these contents. */
export async function upload(page, name, contents) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await chooser.setFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(contents) });
}
