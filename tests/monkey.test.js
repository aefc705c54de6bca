// Whatever a person does, and whatever befalls the worker: no error, no wait without an end, and
// nothing lost that they typed or played.
//
// PARLOUR_MONKEY=7,8,9 tries other seeds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { newContext, ready, serve } from "./support/harness.js";
import { Monkey } from "./support/monkey.js";
import { downloaded, hinted, press, reads, settled, type } from "./support/play.js";

const SEEDS = (process.env.PARLOUR_MONKEY ?? "1,3").split(",").map(Number);
const GAMES = ["pounce", "pentet", "pancet"];
const [ROUNDS, DEEDS] = [8, 12];
/** Longer than any search that a person can ask for, in milliseconds. */
const LONGEST_WAIT = 60_000;

/** What the page says that it is waiting for: its words end in an ellipsis, or it is marked busy. */
function waits(page) {
  return page.evaluate(() => {
    const isWait = (it) =>
      it.ariaBusy === "true" || (!it.children.length && /\w…$/.test(it.textContent.trim()) && !it.closest("button, a, label, svg, [role=log], textarea"));
    return [...document.body.querySelectorAll("*")].filter((it) => isWait(it) && it.checkVisibility()).map((it) => it.textContent);
  });
}

/** Waits until the page waits for nothing. Its clock is hurried, so that its own limits come soon. */
async function assertWaitsEnd(page) {
  const started = Date.now();
  for (let waiting; (waiting = await waits(page)).length; await sleep(200)) {
    const waited = Date.now() - started;
    assert.ok(waited < LONGEST_WAIT, `The page still says: ${waiting.join(" ")}`);
    if (waited > 1500) await page.clock.fastForward(5000);
  }
}

/** With the network well again, and no reload, the computer must play. */
async function assertPlaysOn(page) {
  while (await page.locator(":modal").count()) await page.keyboard.press("Escape");
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.getByRole("tab", { name: "Pounce" }).click();
  const wayOut = page.locator("#way-out button:visible").last();
  while (await wayOut.count()) await wayOut.click();
  if (!(await page.getByRole("combobox", { name: "Players", exact: true }).isVisible())) await press(page, "More options");
  for (const [name, value] of [["Players", "1"], ["Who moves first", "computer"], ["Difficulty", "easy"]]) {
    await page.getByRole("combobox", { name, exact: true }).selectOption(value);
  }
  // The first try may meet a worker that died unnoticed, and end in a message. The second is not hurried.
  await press(page, "New Game");
  await assertWaitsEnd(page);
  await press(page, "New Game");
  await reads(page, "[role=status]", /^Your turn$/);
}

/** All its work is in the backup. It first adds a move and a comment, in case it has deleted the rest. */
async function assertWorkIsKept(monkey) {
  const { page, work } = monkey;
  const move = await hinted(page);
  await work.watch(async () => (await type(page, move), settled(page)));
  await work.watch(() => monkey.comment());
  assert.ok(work.comments.size > 0 && work.lines.length > 0, "There is no comment or no move to look for.");
  await press(page, "New Game");
  await monkey.reload();
  await press(page, "Settings");
  const backup = await downloaded(page, () => press(page, "Export everything"));
  assert.deepEqual(work.missingFrom(backup), []);
  assert.equal(work.missingFrom('{"data":{"games":[]}}').length, work.comments.size + work.lines.length);
}

for (const seed of SEEDS) {
  test(`a random user with seed ${seed} meets no error and no endless wait, and loses no work`, async () => {
    const host = await serve();
    const reducedMotion = seed % 3 ? "reduce" : "no-preference";
    const page = await (await newContext({ serviceWorkers: "block", reducedMotion })).newPage();
    const monkey = new Monkey(page, host, seed);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => /panicked/.test(message.text()) && errors.push(message.text()));
    await monkey.prepare();
    await page.clock.install();
    await page.goto(`${host.url}?game=${GAMES[seed % GAMES.length]}&seed=${seed}`);
    await ready(page);
    try {
      for (let round = 0; round < ROUNDS; round += 1) {
        for (let deed = 0; deed < DEEDS && !errors.length; deed += 1) await monkey.act();
        assert.deepEqual(errors, []);
        await assertWaitsEnd(page);
        assert.ok(await page.locator("#fault").isHidden(), await page.locator("#fault").textContent());
      }
      await monkey.heal();
      await assertPlaysOn(page);
      await assertWorkIsKept(monkey);
    } catch (cause) {
      const last = monkey.deeds.slice(-2 * DEEDS).join("\n");
      throw new Error(`${cause.message}\nAfter ${monkey.deeds.length} deeds, the last being:\n${last}`, { cause });
    }
  });
}
