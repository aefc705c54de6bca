// A whole game of each kind in WebKit, which is Safari's engine, with a reload in the middle.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { coloursOnTheBoard } from "./support/canvas.js";
import { stored } from "./support/offline.js";
import { readSite, serve } from "./support/server.js";
import { exchangeMoves, movesOf, settled } from "./support/typed.js";
import { until } from "./support/until.js";
import { launchWebKit } from "./support/webkit.js";

/** WebDriver reports no errors of the page, so its first script keeps them, across reloads too. */
const KEEP_ERRORS = `
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) => {
      sessionStorage.errors = [sessionStorage.errors, type, event.message, event.reason, event.blockedURI].join(" ");
    });
  }`;

function watchedSite() {
  const site = readSite();
  const page = String(site.get("index.html")).replace("<title>", '<script src="errors.js"></script><title>');
  return site.set("index.html", Buffer.from(page)).set("errors.js", Buffer.from(KEEP_ERRORS));
}

describe("WebKit", { skip: process.platform !== "linux" && "WebKitGTK is driven only on Linux" }, () => {
  let page, close;
  before(async () => ({ page, close } = await launchWebKit()));
  after(() => close?.());

  const ready = () => until(() => page.evaluate(() => document.documentElement.hasAttribute("data-ready")));

  /** Opens the game on a host of its own, so that no test sees what another stored. */
  async function visit(t, query) {
    const host = await serve({ path: "/parlour/", site: watchedSite() });
    t.after(async () => {
      host.close();
      assert.equal(await page.evaluate(() => sessionStorage.errors ?? ""), "");
    });
    await page.goto(`${host.url}?${query}&first=you&seed=1`);
    await ready();
    return host;
  }

  for (const [query, ending] of [
    ["game=pounce&level=perfect", /^Computer wins/],
    ["game=pentet&level=expert", /^Computer wins/],
    ["game=pancet", /\bwins?\b/],
  ]) {
    test(`the board is painted, and a game played to its end across a reload: ${query}`, async (t) => {
      await visit(t, query);
      await until(async () => (await coloursOnTheBoard(page)) > 10);
      let status = await exchangeMoves(page);
      const moves = await movesOf(page);
      assert.ok(moves.length >= 2);
      await page.reload();
      await ready();
      assert.deepEqual(await movesOf(page), moves);
      while (status === "Your turn") status = await exchangeMoves(page);
      assert.match(status, ending);
    });
  }

  test("a click on the board plays, and Eliza answers", async (t) => {
    await visit(t, "game=pounce");
    const { x, y, width, height } = await page.evaluate(() => document.querySelector("canvas").getBoundingClientRect().toJSON());
    await page.mouse.click(x + width / 2, y + height / 2);
    await until(async () => (await movesOf(page)).length === 2);
    assert.match((await movesOf(page))[0], /c3/);
    await page.focus("#message");
    await page.keyboard.type("my boat");
    await page.keyboard.press("Enter");
    await until(() => page.evaluate(() => document.querySelector("[role=log] .person + .eliza")?.textContent));
  });

  test("after one visit it plays with no network", async (t) => {
    const host = await visit(t, "game=pentet");
    await settled(page);
    await stored(page);
    host.unplugged = true;
    await page.reload();
    await ready();
    assert.equal(await exchangeMoves(page), "Your turn");
  });
});
