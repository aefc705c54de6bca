import assert from "node:assert/strict";
import { test } from "node:test";

import { newContext, openIn, ready, siteUrl, until } from "./support/harness.js";
import {
  choose, downloaded, movesOf, play, playByHints, press, reads, settled, sit, status, type, upload,
} from "./support/play.js";

const KEY = "parlour.pancet-memory";
const GAME = "game=pancet&first=you&resign=off";

const totals = (page, won, lost) => reads(page, "#totals", new RegExp(`won ${won} and lost ${lost}\\.`));
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const reload = async (page) => ready(await page.reload().then(() => page));

/** Waits until the panel has counted so many games. */
const counts = (page, games) =>
  until(async () => {
    const [, won, lost] = await reads(page, "#totals", /won (\d+) and lost (\d+)/);
    return Number(won) + Number(lost) === games;
  });

/** Opens the tree at full size, which has all the tools. */
async function enlarge(page) {
  for (const name of ["Learn", "Learning from losses"]) await press(page, name);
}

async function train(page, choices = {}) {
  await enlarge(page);
  for (const [name, label] of Object.entries(choices)) await choose(page, name, label);
  await press(page, "Train");
  await reads(page, "#totals", /[1-9]/);
  await settled(page);
  await press(page, "Close");
}

/** A tab in a fresh profile, in which `prepare` has run first. */
async function prepared(prepare, argument) {
  const context = await newContext({ serviceWorkers: "block", reducedMotion: "reduce" });
  await context.addInitScript(prepare, argument);
  return openIn(context, await siteUrl(GAME));
}

test("beaten once, it plays otherwise, even after a reload", async () => {
  const page = await sit(GAME);
  await playByHints(page);
  await reads(page, "#latest-lesson", /Lesson learnt/);
  const first = await movesOf(page);
  await reload(page);
  await totals(page, 0, 1);
  await press(page, "New Game");
  let moves = [];
  while (moves.every((move, index) => move === first[index])) {
    await play(page, first[moves.length]);
    moves = await movesOf(page);
  }
  await reads(page, "#tip", /was remembered: the other move loses/);
  assert.ok((await page.locator("#tree path.pruned").count()) > 0);
});

test("a guess is named, counted at once and drawn on the tree", async () => {
  const page = await sit("game=pancet");
  await reads(page, "#learner", /It knows nothing yet/);
  await play(page, "D");
  await reads(page, "#tip", /Pancet’s [AB] was a guess/);
  await reads(page, "#stored", /^1$/);
  assert.equal(await page.locator("#tree path.guessed.path").count(), 1);
  await press(page, "New Game");
  await reads(page, "#learner", /It knows nothing yet/);
});

test("it resigns a lost game, plays it out if asked, and then starts the next", async () => {
  const page = await sit("game=pancet&first=you");
  await train(page, { "Training opponent": "against perfect play", "Training games": "50 games" });
  await playByHints(page);
  assert.equal(await status(page), "You win by resignation");
  const before = await page.locator("#totals").textContent();
  await press(page, "Play it out");
  await playByHints(page);
  assert.match(await status(page), /^You win (?!by resignation)/);
  assert.equal(await page.locator("#totals").textContent(), before);
  await choose(page, "Who moves first", "The loser");
  await press(page, "New Game");
  await settled(page);
  assert.deepEqual(await movesOf(page), ["A"]);
});

test("stones are sown one by one", async () => {
  const page = await sit("game=pancet&players=2", { reducedMotion: "no-preference" });
  await page.evaluate(() => {
    performance.now = () => window.time ?? 0;
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (/\d/.test(text)) window.counts = `${window.counts}${text}`.slice(-4);
      fillText.call(this, text, ...place);
    };
  });
  await type(page, "d");
  // The counts are drawn in the order C, D, A, B.
  for (const [time, counts] of [[100, "2022"], [300, "3022"], [500, "3032"]]) {
    await page.evaluate((now) => (window.time = now), time);
    await page.waitForFunction((wanted) => window.counts === wanted, counts);
  }
});

test("two tabs lose none of each other's games, and Forget in one holds in both", async () => {
  const left = await sit(GAME);
  const right = await openIn(left.context(), await siteUrl(GAME));
  await Promise.all([left, right].map(enlarge));
  await Promise.all([left, right].map((page) => page.locator("#train").dispatchEvent("click")));
  for (const page of [left, right]) {
    await counts(page, 20);
  }
  await press(right, "Forget");
  await press(right, "Keep them");
  await counts(right, 20);
  await press(right, "Forget");
  await press(right, "Forget everything");
  await totals(left, 0, 0);
  await left.bringToFront();
  await press(left, "Close");
  await playByHints(left);
  await right.bringToFront();
  await totals(await reload(right), 0, 1);
});

test("denied or full storage gets a note, and it learns in memory", async () => {
  const deny = () =>
    Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });
  const fill = () => {
    for (let size = 1 << 22, index = 0; size >= 1; index += 1) {
      try { localStorage.setItem(index, "x".repeat(size)); } catch { size >>= 1; }
    }
  };
  for (const [fault, cause] of [[deny, /denied/], [fill, /full/]]) {
    const page = await prepared(fault);
    await train(page);
    await reads(page, "#notices", cause);
    await counts(page, 10);
  }
});

test("a damaged or newer memory is set aside, and the player is told", async () => {
  const newer = '{"format":"parlour-pancet-memory","version":99,"data":{}}';
  for (const [text, cause] of [['{"format":', /damaged/], [newer, /newer/]]) {
    const page = await prepared(([key, text]) => location.host && (localStorage[key] ??= text), [KEY, text]);
    await reads(page, "#notices", cause);
    await train(page);
    await counts(await reload(page), 10);
    assert.equal(await stored(page), text);
  }
});

test("a memory is exported, and imported after a question, and a bad file changes nothing", async () => {
  const trained = await sit(GAME);
  await train(trained);
  await enlarge(trained);
  const file = await downloaded(trained, () => press(trained, "Export"));
  const page = await sit(GAME);
  const empty = await stored(page);
  await enlarge(page);
  await upload(page, "Import", file);
  await press(page, "Keep this one");
  assert.equal(await stored(page), empty);
  await upload(page, "Import", file);
  await press(page, "Replace it");
  await reads(page, "#memory-note", /replaced/);
  const choices = (tab) => tab.locator("#tree title").allTextContents();
  assert.deepEqual(await choices(page), await choices(trained));
  const kept = await stored(page);
  for (const [bad, cause] of [[file.slice(0, 80), /damaged/], [" ".repeat(300_000), /too large/]]) {
    await upload(page, "Import", bad);
    await reads(page, "#memory-note", cause);
    assert.equal(await stored(page), kept);
  }
});

test("after a loss it walks back to its last guess, on the tree and then on the board", async () => {
  const page = await sit(GAME);
  await playByHints(page);
  const [, pruned] = await reads(page, "#tree-words", /It prunes ([AB]), and will play [AB] next time/);
  const choice = await page.locator("#tree .focus title").textContent();
  assert.match(choice, new RegExp(`${pruned} is pruned`));
  await press(page, "Walk back");
  await press(page, "Next");
  const [, inA, inB] = choice.match(/has (\d) and (\d)/);
  await reads(page, "#position", new RegExp(`${inA} stones? in A, ${inB} stones? in B`));
});

test("training goes a move at a time, and only a game that is watched to its end counts", async () => {
  const page = await sit(GAME);
  await enlarge(page);
  await press(page, "Step by step");
  await press(page, "Next");
  await reads(page, "#lesson .told", /The trainer sows [CD]/);
  await press(page, "Next");
  await reads(page, "#lesson .told", /It guesses [AB]/);
  for (const name of ["To the end", "Back", "To the end", "Next game", "Next", "Back to my game"]) {
    await press(page, name);
  }
  await counts(page, 1);
  await counts(await reload(page), 1);
});

test("a full tree is whole in a small frame with no board over another, and zooms and pans", async () => {
  const page = await sit(GAME, { viewport: { width: 640, height: 480 } });
  await train(page, { "Training games": "50 games" });
  await press(page, "Enlarge");
  const boards = (tree) =>
    page.locator(`${tree} rect`).evaluateAll((all) => all.map((box) => box.getBoundingClientRect().toJSON()));
  for (const tree of ["#tree", "#large-tree"]) {
    const [boxes, room] = [await boards(tree), await page.locator(`${tree}-room`).boundingBox()];
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const isInside = ({ left, right, top, bottom }) =>
      left >= room.x && right <= room.x + room.width && top >= room.y && bottom <= room.y + room.height;
    assert.ok(boxes.length > 8 && boxes.every(isInside));
    assert.ok(boxes.every((a) => boxes.every((b) => a === b || !overlap(a, b))));
  }
  const [whole] = await boards("#large-tree");
  for (const key of ["+", "+"]) await page.locator("#large-tree-room").press(key);
  const [close] = await boards("#large-tree");
  assert.ok(close.width > 2 * whole.width);
  await page.mouse.move(300, 200);
  await page.mouse.down();
  await page.mouse.move(340, 240);
  // The training is random, and a tree that is still whole across the room moves only down it.
  const moved = ([board]) => [board.left - close.left, board.top - close.top].map(Math.round);
  await until(async () => moved(await boards("#large-tree")).includes(40));
});

test("a double click on Train trains, and its second half does not press Stop", async () => {
  const page = await sit(GAME);
  await enlarge(page);
  await page.locator("#train").dblclick();
  await counts(page, 10);
});
