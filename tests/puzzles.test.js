import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { faults } from "./support/axe.js";
import { newContext, openHost, openIn, serve, siteUrl, until } from "./support/harness.js";
import { stored } from "./support/offline.js";
import { button, choose, click, phone, placeOf, press, reads, sit, type } from "./support/play.js";

/** K10 A1 N10 A3 L10 A5, which is in no set. M10 makes an open four. */
const OPEN_THREE = "pentet-kjaanjacljae";

function setOf(game) {
  const text = readFileSync(new URL(`../crates/app/src/puzzles/sets/${game}.txt`, import.meta.url), "utf8");
  const withLine = (puzzle) => ({ ...puzzle, line: puzzle.solution[0].split(" ") });
  return text.trim().split("\n").slice(1).map((line) => withLine(JSON.parse(line)));
}

const winIn = (game, moves) => setOf(game).find(({ line }) => line.length === 2 * moves - 1);
const posed = (page) => reads(page, "#status", /^Move and win/);

/** The puzzle on the board, by the link that Share gives. */
async function present(page, game) {
  await posed(page);
  await press(page, "Share");
  const [, id] = (await page.getByRole("textbox", { name: "Link" }).inputValue()).match(/puzzle=(\S+)/);
  await press(page, "Close");
  return setOf(game).find((puzzle) => puzzle.id === id);
}

async function solve(page, { line }, move = type) {
  for (let ply = 0; ply < line.length; ply += 2) {
    await reads(page, "#status", new RegExp(`^Move and win in ${(line.length - ply + 1) / 2}$`));
    await move(page, line[ply]);
  }
  await reads(page, "#status", /^Solved/);
}

test("Puzzles fetches one set, rates a solution, and leaves the player's game whole", async () => {
  const page = await sit("game=pounce&moves=a1,b3");
  const fetched = () => page.evaluate(() => performance.getEntries().flatMap(({ name }) => name.match(/sets\/\w+/) ?? []));
  assert.deepEqual(await fetched(), []);
  const position = await page.locator("#position").textContent();
  await press(page, "Puzzles");
  const puzzle = await present(page, "pounce");
  assert.deepEqual(await fetched(), ["sets/pounce"]);
  await solve(page, puzzle, click);
  await reads(page, ".puzzle-rating", /\d \+\d+/);
  await press(page, "Next puzzle");
  assert.notEqual((await present(page, "pounce")).id, puzzle.id);
  await choose(page, "Puzzle theme", "Wall");
  assert.ok((await present(page, "pounce")).themes.includes("wall"));
  await press(page, "Back to my game");
  await until(async () => (await page.locator("#position").textContent()) === position);
});

test("a wrong move is refuted and costs points at once; hints and the solution follow", async () => {
  const puzzle = winIn("pentet", 3);
  const page = await sit(`mode=puzzle&puzzle=${puzzle.id}`);
  await posed(page);
  await press(page, "Hint");
  await press(page, "Hint");
  await reads(page, "#tip", new RegExp(`^Look at .*${puzzle.line[0]}`));
  await press(page, "Hint");
  await reads(page, "#tip", new RegExp(`^Play ${puzzle.line[0]}`));
  await press(page, "Show solution");
  await reads(page, "#tip", new RegExp(`: ${puzzle.line.join(", ")}$`));
  await press(page, "Study it");
  await page.locator("html[data-mode=analysis]").waitFor({ state: "attached" });
  await reads(page, "#study", new RegExp(puzzle.line.at(-1)));

  await page.goto(await siteUrl(`mode=puzzle&puzzle=${OPEN_THREE}`));
  await posed(page);
  await type(page, "M10");
  await reads(page, "#tip", /^Right/);

  const other = await sit(`mode=puzzle&puzzle=${winIn("pancet", 3).id}`);
  await posed(other);
  await type(other, { C: "D", D: "C" }[winIn("pancet", 3).line[0]]);
  await reads(other, "#tip", /loses: Red answers|lets Red win/);
  await reads(other, ".puzzle-rating", /−\d+/);
  await reads(other, "#tip", /Try again/);
  await other.reload();
  await reads(other, "#lesson", /Back for another try/);
});

test("the daily puzzle works offline, with a streak and a result to share", async () => {
  const host = await serve();
  const context = await newContext({ timezoneId: "Pacific/Auckland", reducedMotion: "reduce" });
  await context.clock.setSystemTime("2027-02-28T12:00:00Z");
  const page = await openIn(context, host.url);
  await stored(page);
  host.unplugged = true;
  await page.goto(`${host.url}?game=pancet&mode=puzzle&puzzle=daily`);
  await solve(page, await present(page, "pancet"));
  await reads(page, "#lesson", /2027-03-01.*Streak: 1 day/s);
  await context.clock.setSystemTime("2027-03-01T12:00:00Z");
  await press(page, "Daily puzzle");
  await solve(page, await present(page, "pancet"));
  await press(page, "Share your result");
  const shared = await page.getByRole("textbox", { name: "Your result" }).inputValue();
  assert.match(shared, /^Parlour daily Pancet, 2027-03-02: win in \d\n🟩 Solved at the first try, 2 days in a row\nhttp/);
});

test("a double click on Show solution shows it, and its second half presses nothing", async () => {
  const page = await sit(`mode=puzzle&puzzle=${winIn("pounce", 2).id}`);
  await posed(page);
  await button(page, "Show solution").dblclick();
  await reads(page, "#tip", /^The winning line: \w+, \w+, \w+$/);
});

test("a board in a frame tells its host of a solution", async () => {
  const puzzle = winIn("pentet", 2);
  const source = await siteUrl(`mode=puzzle&puzzle=${puzzle.id}&frame=board`);
  const { page, frames: [frame] } = await openHost(`<iframe src="${source}" width="400" height="480"></iframe>`);
  await solve(frame, puzzle, click);
  const solved = await until(() => page.evaluate(() => window.messages.find((m) => m.data.type === "parlour:solved")));
  assert.deepEqual(solved.data, { type: "parlour:solved", puzzle: puzzle.id, clean: true });
});

test("a bad id gets a note and another puzzle, and a set that will not load can be asked for again", async () => {
  const page = await sit("game=pounce&mode=puzzle&puzzle=pounce-zz");
  await reads(page, "#note", /pounce-zz.* is not a puzzle/);
  await posed(page);
  await page.route("**/sets/*", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.getByRole("tab", { name: "Pancet" }).click();
  await press(page, "Puzzles");
  await reads(page, "#note", /Pancet’s puzzles did not load/);
  await press(page, "Puzzles");
  await posed(page);
});

test("axe-core finds nothing in the panel, light or dark", async () => {
  const page = await sit(`mode=puzzle&puzzle=${winIn("pounce", 2).id}`);
  await solve(page, await present(page, "pounce"));
  await button(page, "Next puzzle").waitFor();
  await page.getByText("Your missed wins").click();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    assert.deepEqual(await faults(page, "#lesson"), []);
  }
});

test("on a phone a puzzle starts with every stone in view, however far apart they are", async () => {
  // K10 A1 N10 A3 L10 A5 has stones thirteen lines apart.
  const page = await sit(`mode=puzzle&puzzle=${OPEN_THREE}`, phone());
  await posed(page);
  for (const stone of ["A1", "N10"]) {
    const { x, y } = await placeOf(page, stone);
    assert.ok([x, y].every((part) => part > 0.03 && part < 0.97), stone);
  }
});
