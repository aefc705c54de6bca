import assert from "node:assert/strict";
import { test } from "node:test";

import { faults } from "./support/axe.js";
import { hinted, phone, play, press, reads, settled, sit } from "./support/play.js";

const difficulty = (page) => page.getByRole("combobox", { name: "Difficulty" }).inputValue();

test("a newcomer gets Adaptive, which steps down after a loss; a link keeps its old default", async () => {
  const page = await sit("");
  assert.equal(await difficulty(page), "adaptive");
  await reads(page, "#tally", /^Level 2 of 10: 0 won, 0 lost$/);
  await play(page, "c3");
  await press(page, "Resign");
    await press(page, "Rematch");
  await reads(page, "#tally", /^Level 1 of 10: 0 won, 1 lost$/);
  assert.equal(await difficulty(await sit("game=pounce")), "easy");
});

test("any rung can be picked on the ladder, and a game with help leaves the rating alone", async () => {
  const page = await sit("game=pentet&first=you&seed=1", phone());
  await press(page, "Menu");
  await press(page, "Your score");
  assert.equal(await page.locator("#ladder li").count(), 16);
  assert.deepEqual(await faults(page), []);
  await page.getByRole("button", { name: /^Level 7 Smart/ }).click();
  await reads(page, "#tally", /Level 7 of 16/);
  await settled(page);
  await page.getByRole("textbox", { name: "Move" }).fill(await hinted(page));
  await page.keyboard.press("Enter");
  await press(page, "Menu");
  await page.locator("#menu").getByRole("button", { name: "Resign" }).click();
  await reads(page, "#tally", /0 won, 1 lost/);
  await page.locator("#score-button").click();
  await reads(page, "#ladder", /Finish a game without help/);
});
