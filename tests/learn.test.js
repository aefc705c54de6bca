import assert from "node:assert/strict";
import { test } from "node:test";

import { faults } from "./support/axe.js";
import { ready, until } from "./support/harness.js";
import { button, colourAt, isGreen, movesOf, play, press, reads, settled, sit, status, type } from "./support/play.js";

const says = (page, pattern) => reads(page, "#lesson .feedback", pattern);
const described = (page) => page.locator("#position").textContent();
const focused = (page) => page.evaluate(() => document.activeElement.id);

async function lesson(id, options) {
  const page = await sit(`mode=lesson&lesson=${id}`, options);
  await page.locator("#lesson .challenge").waitFor();
  return page;
}

test("a wrong move is answered on the board, and a right one is played out to the win", async () => {
  const page = await lesson("open-four");
  const start = await described(page);
  await type(page, "A1");
  const [, reply] = await says(page, /Red answers (\w+), and your win in two has gone/);
  await reads(page, "#position", new RegExp(`Computer: [^.]*${reply}`));
  await type(page, "B1");
  assert.doesNotMatch(await described(page), /B1\b/);
  await press(page, "Try again");
  assert.equal(await described(page), start);
  await type(page, "M12");
  const [, block] = await says(page, /Red answers (\w+)\. Now win/);
  await type(page, block === "H8" ? "N13" : "H8");
  await says(page, /you took the other/);
  assert.equal(await status(page), "Well done");
});

test("a lesson leaves the player's game as it was, and its tick is kept", async () => {
  const page = await sit("game=pounce&first=you");
  await play(page, "c3");
  const own = await movesOf(page);
  await press(page, "Learn");
  await press(page, "Pounce");
  await type(page, "b5");
  await press(page, "Next");
  await press(page, "Hint");
  await says(page, /bottom row/);
  await press(page, "Hint");
  await type(page, (await says(page, /Try (\w+)/))[1]);
  await reads(page, "#status", /Lesson complete/);
  await press(page, "Back to my game");
  await settled(page);
  assert.deepEqual(await movesOf(page), own);
  await ready(await page.reload().then(() => page));
  await press(page, "Learn");
  await button(page, "Pounce (done)").waitFor();
  assert.equal(await page.locator("#lessons .done").count(), 1);
});

test("a link with no lesson, or a wrong one, opens the first to do in its game", async () => {
  const page = await sit("game=pancet&mode=lesson");
  await reads(page, "#lesson", /Pancet lesson 1 of 4/);
  const wrong = await sit("game=pentet&mode=lesson&lesson=<b>");
  await reads(wrong, "#lesson", /Five in line/);
  await reads(wrong, "#note", /no lesson .<b>./);
});

test("the keyboard alone goes from a move to the next challenge and back to the board", async () => {
  const page = await lesson("queen-move");
  await page.locator("#board").focus();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await until(async () => (await focused(page)) === "lesson-onward");
  await page.keyboard.press("Enter");
  await reads(page, "#announcer", /Move it to the ring/);
  assert.equal(await focused(page), "board");
});

test("Mark Bondurant's four games end in a win, and leave the player's Pancet alone", async () => {
  const page = await sit("mode=lesson&lesson=four-games");
  for (const game of [1, 2, 3]) {
    await reads(page, "#status", new RegExp(`Game ${game} of 4`));
    await press(page, "To the end");
    await reads(page, "#lesson .told", /It prunes A, and will play B/);
    assert.equal(await page.locator("#watched-tree .move.pruned").count(), game);
    await press(page, "Next game");
  }
  await press(page, "To the end");
  await reads(page, "#lesson .told", /Pancet wins/);
  await press(page, "Play Pancet");
  await reads(page, "#learner", /It knows nothing yet/);
  assert.equal(await page.evaluate(() => localStorage.getItem("parlour.pancet-memory")), null);
});

test("How it thinks shows the move played, its replies on the board, and what was cut off", async () => {
  const page = await sit("game=pounce&first=you&level=medium&seed=1");
  
  await play(page, "a1");
  const own = await movesOf(page);
  for (const name of ["Study", "How it thinks"]) await press(page, name);
  await reads(page, "#lesson", new RegExp(`looked 3 moves ahead, at [\\d,]+ positions, and chose ${own[1]}`));
  await page.locator("#branch-0").click();
  await reads(page, "#branches-title", new RegExp(`Your replies to ${own[1]}`));
  const reply = await page.locator("#branch-1 b").textContent();
  const before = await colourAt(page, reply, [-0.47, -0.34]);
  await page.locator("#branch-1").hover();
  await says(page, new RegExp(`^${reply} `));
  const after = await colourAt(page, reply, [-0.47, -0.34]);
  assert.ok(isGreen(after) && !isGreen(before), `${before} became ${after}`);
  await page.locator(".branches button", { hasText: "cut off" }).last().click();
  await reads(page, "#other-branches", /Cut off: \d+ other move/);
  await press(page, "Back to my game");
  assert.deepEqual(await movesOf(page), own);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in a lesson, the list or the trees, in ${colorScheme} colours`, async () => {
    const page = await lesson("capture", { colorScheme });
    await type(page, "A1");
    await says(page, /takes nothing/);
    assert.deepEqual(await faults(page), []);
    await press(page, "All lessons");
    assert.deepEqual(await faults(page), []);
    await press(page, "Watch it learn");
    await press(page, "To the end");
    assert.deepEqual(await faults(page), []);
    await press(page, "Back to my game");
    assert.deepEqual(await faults(page), []);
    for (const name of ["Learn", "Learning from losses"]) await press(page, name);
    assert.deepEqual(await faults(page), []);
    const search = await sit("game=pentet&first=you&level=expert", { colorScheme });
    await settled(search);
    for (const name of ["Study", "How it thinks"]) await press(search, name);
    await search.locator("#branch-0").click();
    assert.deepEqual(await faults(search), []);
  });
}
