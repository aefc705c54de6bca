// A network that falls silent never leaves an update, or the first download, waiting for ever.

import assert from "node:assert/strict";
import { test } from "node:test";

import { buildsIn, rebuild } from "./support/builds.js";
import { newContext, openIn, ready, serve, until } from "./support/harness.js";
import { cacheNames, comeBack, stored, takeUpdate, tryUpdate } from "./support/offline.js";
import { readSite } from "./support/server.js";

/** How long the service worker of a test's build bears silence, in milliseconds. */
const SILENCE = 3000;

/** A build whose service worker bears so much silence. */
function build(label, silence = SILENCE) {
  const site = rebuild(readSite(), label);
  const text = String(site.get("sw.js"));
  const changed = text.replace(/(?<=const SILENCE = )[\d_]+/, silence);
  assert.notEqual(changed, text);
  return site.set("sw.js", Buffer.from(changed));
}

const isWasm = (path) => path.endsWith(".wasm");

async function visit(site) {
  const host = await serve({ site });
  const page = await openIn(await newContext(), host.url);
  await stored(page);
  return { host, page };
}

for (const [what, answer] of [
  ["never answers", () => {}],
  ["falls silent half-way", (response, body) => response.write(body.subarray(0, body.length / 2))],
]) {
  test(`an update from a host that ${what} is given up, and the next try succeeds`, async () => {
    const { host, page } = await visit(build("old"));
    host.deploy(build("new"));
    host.intercept = (path, response, body) => isWasm(path) && (answer(response, body), true);
    assert.equal(await tryUpdate(page), false);
    host.intercept = undefined;
    await until(() => tryUpdate(page));
    await takeUpdate(page);
    assert.deepEqual(await buildsIn(page), ["new"]);
  });
}

test("a download that is slow, but never silent for long, is waited for", async () => {
  const { host, page } = await visit(build("old"));
  host.deploy(build("new"));
  host.intercept = (path, response, body) => {
    if (!path.endsWith("/boot.js")) return false;
    let sent = 0;
    const drip = setInterval(() => response.write(body.subarray(sent, ++sent)), 50);
    return setTimeout(() => (clearInterval(drip), response.end(body.subarray(sent))), 1.5 * SILENCE);
  };
  assert.ok(await tryUpdate(page));
});

test("an icon that never arrives does not keep the game from being stored", async () => {
  const host = await serve({ site: build("only") });
  host.intercept = (path) => path.endsWith("maskable-512.png");
  const page = await openIn(await newContext(), host.url);
  await stored(page);
  host.unplugged = true;
  await page.reload();
  await ready(page);
});

test("if the first download fails, it is tried again without a reload", async () => {
  const host = await serve({ site: build("only") });
  // Only the service worker asks for the page by this name.
  host.intercept = (path, response) => path === "/index.html" && response.writeHead(503).end();
  const page = await openIn(await newContext(), host.url);
  await until(() => host.requests.includes("/index.html"));
  await until(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())));
  host.intercept = undefined;
  await comeBack(page);
  await stored(page);
  assert.equal((await cacheNames(page)).length, 1);
});

test("if the old build cannot hand over, the button says so, and works once it can", async () => {
  const { host, page } = await visit(build("old", 600_000));
  // A request that the service worker passes on keeps it busy.
  let release;
  host.intercept = (path, response) => path.endsWith("/held") && (release = () => response.end());
  await page.evaluate(() => void fetch("app-0/held"));
  await until(() => release);
  host.deploy(build("new"));
  await comeBack(page);
  await page.getByRole("button", { name: "Update Parlour" }).click();
  await page.getByRole("button", { name: "Not updated: try again" }).waitFor();
  release();
  await takeUpdate(page);
  assert.deepEqual(await buildsIn(page), ["new"]);
});
