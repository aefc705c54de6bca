// A whole game of each kind in Firefox, and the service worker there.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { launchFirefox } from "./support/browsers.js";
import { buildsIn, rebuild } from "./support/builds.js";
import { coloursOnTheBoard } from "./support/canvas.js";
import { comeBack, stored } from "./support/offline.js";
import { exchangeMoves, movesOf } from "./support/typed.js";
import { readSite, serve } from "./support/server.js";
import { until } from "./support/until.js";

let browser;
before(async () => (browser = await launchFirefox()));
after(() => browser?.close());

/** Opens the game on a host of its own, so that no test sees what another stored. */
async function visit(t, query, site) {
  const host = await serve({ path: "/parlour/", site });
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  t.after(async () => {
    host.close();
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(`${host.url}?${query}&first=you&seed=1`);
  await page.waitForSelector("html[data-ready]");
  return { host, page };
}

for (const [query, ending] of [
  ["game=pounce&level=perfect", /^Computer wins/],
  ["game=pentet&level=expert", /^Computer wins/],
  ["game=pancet", /\bwins?\b/],
]) {
  test(`the board is painted and a game played to its end: ${query}`, async (t) => {
    const { page } = await visit(t, query);
    await until(async () => (await coloursOnTheBoard(page)) > 10);
    let status;
    do status = await exchangeMoves(page);
    while (status === "Your turn");
    assert.match(status, ending);
  });
}

test("an update is stored whole, taken with no network, and keeps the game", async (t) => {
  const { host, page } = await visit(t, "game=pentet&level=naive", rebuild(readSite(), "old"));
  await stored(page);
  await exchangeMoves(page);
  const moves = await movesOf(page);

  host.deploy(rebuild(readSite(), "new"));
  await comeBack(page);
  await page.waitForSelector("#update:not([hidden])");
  host.unplugged = true;
  await Promise.all([page.waitForNavigation(), page.click("#update")]);
  await page.waitForSelector("html[data-ready]");
  assert.deepEqual(await buildsIn(page), ["new"]);
  assert.deepEqual(await movesOf(page), moves);
  assert.equal(await exchangeMoves(page), "Your turn");
});
