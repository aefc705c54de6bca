// After one visit, all of Parlour works with no network, and can be installed.

import assert from "node:assert/strict";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { chromiumOptions } from "./support/browsers.js";
import { newContext, openIn, ready, serve, until } from "./support/harness.js";
import { cacheNames, stored } from "./support/offline.js";
import { choose, press } from "./support/play.js";
import { exchangeMoves, movesOf, settled } from "./support/typed.js";
import { readSite } from "./support/server.js";

/** Visits once, closes the tab, and takes the host away. */
async function visitThenUnplug(host) {
  const context = await newContext();
  const page = await openIn(context, `${host.url}?game=pancet`);
  await stored(page);
  await page.close();
  host.unplugged = true;
  return context;
}

test("after one visit to one game, all three and Eliza work with no network", async () => {
  const host = await serve({ path: "/some%20one/games/" });
  const context = await visitThenUnplug(host);
  for (const game of ["pounce", "pentet", "pancet"]) {
    const page = await openIn(context, `${host.url}?game=${game}&first=you&seed=3`);
    await exchangeMoves(page);
    await page.getByRole("textbox", { name: "Message" }).fill("I am worried about my boat");
    await page.keyboard.press("Enter");
    assert.match(await page.locator("[role=log] .person + .eliza").innerText(), /\w+ \w+/);
    await page.close();
  }
});

test("after one visit, Expert plays every variant with no network", async () => {
  const host = await serve();
  const page = await (await visitThenUnplug(host)).newPage();
  await page.goto(`${host.url}?game=pentet`);
  const options = (await ready(page)).getByRole("combobox", { name: "Variant", exact: true }).locator("option");
  const variants = await options.evaluateAll((all) => all.map((option) => option.value));
  assert.ok(variants.includes("gomoku"));
  for (const variant of variants) {
    // The computer is to move, and the opening is past in every variant.
    const choice = { d: ",keep", dk: ",keep", swap2: "", "swap2-keryo": "" }[variant] ?? "";
    const opening = variant.startsWith("swap2") ? "K10,A1,R17,keep,A19" : `K10,A1,R17,A19${choice}`;
    await page.goto(`${host.url}?game=pentet&variant=${variant}&level=expert&first=computer&moves=${opening}`);
    await settled(await ready(page));
    assert.ok((await movesOf(page)).length > opening.split(",").length, variant);
    assert.ok(await page.locator("#notices").isHidden(), variant);
  }
});

test("a variant's weights are there when the network goes during the first visit", async () => {
  const host = await serve();
  const page = await openIn(await newContext(), `${host.url}?game=pentet&first=you&level=expert`);
  await stored(page);
  host.unplugged = true;
  await choose(page, "Variant", "Gomoku");
  await press(page, "New Game");
  await until(async () => (await movesOf(page)).length === 2);
  assert.ok(await page.locator("#notices").isHidden());
});

test("every address of the page opens with no network, and the game goes on after a reload", async () => {
  const host = await serve();
  const page = await (await visitThenUnplug(host)).newPage();
  for (const address of ["", "index.html", "?from=a/b?c#d", "index.html?game=pounce&first=you"]) {
    await page.goto(host.url + address);
    await ready(page);
  }
  await exchangeMoves(page);
  const moves = await movesOf(page);
  await page.reload();
  assert.deepEqual(await movesOf(await ready(page)), moves);
});

test("it works offline on a host that redirects index.html and adds to the page", async () => {
  const host = await serve({ path: "/parlour/", headers: { Vary: "Accept, User-Agent" } });
  host.intercept = (path, response, body) => {
    if (path.endsWith("/index.html")) return response.writeHead(308, { Location: "./" }).end();
    return path.endsWith("/") && response.end(`${body}<!-- Served by Example Hosting -->`);
  };
  await openIn(await visitThenUnplug(host), host.url);
});

test("it works offline on a host that sends Vary: *", async () => {
  const host = await serve({ headers: { Vary: "*" } });
  await exchangeMoves(await openIn(await visitThenUnplug(host), `${host.url}?game=pounce&seed=1`));
});

test("it works offline on a host that lacks an icon and the manifest", async () => {
  const site = readSite();
  assert.ok(site.delete("icons/icon-512.png") && site.delete("manifest.webmanifest"));
  const host = await serve({ site });
  await exchangeMoves(await openIn(await visitThenUnplug(host), `${host.url}?game=pounce&seed=1`));
});

test("the address without its last slash opens with no network, though it was never visited", async () => {
  const host = await serve({ path: "/parlour/" });
  host.intercept = (path, response) => {
    if (path !== "/parlour") return false;
    response.removeHeader("Cache-Control");
    return response.writeHead(301, { Location: "/parlour/" }).end();
  };
  const page = await openIn(await newContext(), host.url);
  await stored(page);
  await until(() => page.evaluate(() => performance.getEntriesByName(location.href.slice(0, -1)).length));
  await page.goto("about:blank");
  host.unplugged = true;
  await page.goto(host.url.slice(0, -1));
  await ready(page);
});

test("the site's other pages are left to the host", async () => {
  const host = await serve({ site: readSite().set("news.html", Buffer.from("Today's news")) });
  const page = await openIn(await newContext(), host.url);
  await stored(page);
  await page.goto(`${host.url}news.html`);
  assert.equal(await page.locator("body").innerText(), "Today's news");
  assert.equal(await page.evaluate(async () => (await fetch("nothing/")).status), 404);
});

test("if another app clears the caches, or one file, the next visit stores the build again", async () => {
  const host = await serve();
  const page = await openIn(await newContext(), host.url);
  await stored(page);
  const [name] = await cacheNames(page);
  const files = () =>
    page.evaluate(
      async (name) => (await caches.has(name)) && (await (await caches.open(name)).keys()).length,
      name,
    );
  const all = await files();
  await page.evaluate((name) => caches.delete(name), name);
  await page.reload();
  await until(async () => (await files()) === all);
  await page.evaluate(async (name) => (await caches.open(name)).delete("index.html"), name);
  await page.reload();
  await until(async () => (await files()) === all);
  host.unplugged = true;
  await page.reload();
  await ready(page);
});

test("Chromium reports it installable, and its icons are as the manifest says", async (t) => {
  const host = await serve({ path: "/parlour/" });
  // A lasting profile, since nothing can be installed from a private one.
  const context = await chromium.launchPersistentContext("", chromiumOptions());
  t.after(() => context.close());
  const objections = async (page) => {
    const session = await context.newCDPSession(page);
    return (await session.send("Page.getInstallabilityErrors")).installabilityErrors;
  };
  const page = await openIn(context, `${host.url}?game=pentet`);
  assert.deepEqual(await objections(page), []);
  await page.goto(`${host.url}example/`);
  assert.notDeepEqual(await objections(page), [], "a page with no manifest passed too");

  const site = readSite();
  const { icons } = JSON.parse(site.get("manifest.webmanifest"));
  assert.ok(icons.some((icon) => icon.purpose === "maskable"));
  for (const { src, sizes } of icons) {
    const png = site.get(src);
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes, src);
  }
});
