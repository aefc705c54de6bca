// An update is all or nothing, and costs no game.

import assert from "node:assert/strict";
import { test } from "node:test";

import { buildOf, buildsIn, killWorker, rebuild, workerOf } from "./support/builds.js";
import {
  expectProblem,
  newContext,
  openHost,
  openIn,
  ready,
  serve,
  until,
} from "./support/harness.js";
import { cacheNames, comeBack, stored, takeUpdate, tryUpdate } from "./support/offline.js";
import { exchangeMoves, movesOf } from "./support/typed.js";
import { readSite } from "./support/server.js";

const OLD = rebuild(readSite(), "old");
const NEW = rebuild(readSite(), "new");
const GAME = "?game=pentet&level=naive&first=you&seed=1";

/** A tab that has stored the old build. */
async function visitOldBuild(options) {
  const host = await serve({ path: "/parlour/", site: OLD, ...options });
  const context = await newContext();
  const page = await openIn(context, host.url + GAME);
  await stored(page);
  return { host, context, page };
}

/** Checks that a page and its worker run one build alone, and can play. */
async function assertRuns(page, label) {
  await exchangeMoves(page);
  assert.deepEqual(await buildsIn(page), [label]);
  assert.deepEqual(await buildsIn(await workerOf(page)), [label]);
}

test("a new build is offered, and taking it keeps the game", async () => {
  const { host, page } = await visitOldBuild({ headers: { "Cache-Control": "max-age=600" } });
  await assertRuns(page, "old");
  const moves = await movesOf(page);
  assert.ok(await page.locator("#update").isHidden());

  host.deploy(NEW);
  await comeBack(page);
  await page.locator("#update").waitFor();
  host.unplugged = true;
  await takeUpdate(page);
  assert.deepEqual(await movesOf(page), moves);
  await assertRuns(page, "new");
  assert.ok(await page.locator("#update").isHidden());
});

test("until the update is taken, a reload gives the old build and offers it again", async () => {
  const { host, page } = await visitOldBuild();
  host.deploy(NEW);
  assert.ok(await tryUpdate(page));
  await page.reload();
  await assertRuns(await ready(page), "old");
  await page.locator("#update").waitFor();
  host.unplugged = true;
  await takeUpdate(page);
  await assertRuns(page, "new");
});

test("a tab left open restarts its worker from its own build, after another tab updates", async () => {
  expectProblem(/killed by the test/);
  const { host, context, page: left } = await visitOldBuild();
  const other = await openIn(context, host.url + GAME);
  host.deploy(NEW);
  await comeBack(other);
  await takeUpdate(other);
  await assertRuns(other, "new");

  await killWorker(left);
  await assertRuns(left, "old");
  await takeUpdate(left);
  await assertRuns(left, "new");
});

test("a forced reload gets the new build whole, and is offered nothing", async () => {
  const { host, context, page } = await visitOldBuild();
  host.deploy(NEW);
  const session = await context.newCDPSession(page);
  await Promise.all([
    page.waitForEvent("load"),
    session.send("Page.reload", { ignoreCache: true }),
  ]);
  await assertRuns(await ready(page), "new");
  await tryUpdate(page);
  await stored(page);
  assert.ok(await page.locator("#update").isHidden());
  host.unplugged = true;
  await page.reload();
  await assertRuns(await ready(page), "new");
});

const oldFile = (name) => OLD.get(`${buildOf(OLD)}/${name}`);
const MODULE = [...OLD.keys()].findLast((path) => path.endsWith(".wasm")).split("/").pop();
const BAD_DEPLOYS = {
  "a download that breaks half-way": [
    MODULE,
    (response, body) => {
      response.writeHead(200, { "Content-Length": body.length });
      response.write(body.subarray(0, body.length / 2), () => response.destroy());
    },
  ],
  "a file that is not there yet": ["boot-worker.js", (response) => response.writeHead(404).end()],
  "a file with the old build's bytes": [
    MODULE,
    (response) => response.end(oldFile(MODULE)),
  ],
  "the old build's page": ["index.html", (response) => response.end(OLD.get("index.html"))],
  "half a page": ["index.html", (response, body) => response.end(body.subarray(0, -100))],
};

for (const [what, [file, answer]] of Object.entries(BAD_DEPLOYS)) {
  test(`after ${what} the old build plays on, and the next try succeeds`, async () => {
    // A host that lets browsers keep its mistakes.
    const { host, page } = await visitOldBuild({ headers: { "Cache-Control": "max-age=600" } });
    const caches = await cacheNames(page);
    host.deploy(NEW);
    host.intercept = (path, response, body) =>
      path.endsWith(file) && (answer(response, body), true);
    assert.equal(await tryUpdate(page), false);
    assert.deepEqual(await cacheNames(page), caches);
    assert.ok(await page.locator("#update").isHidden());

    host.unplugged = true;
    await page.reload();
    await assertRuns(await ready(page), "old");

    host.unplugged = false;
    host.intercept = undefined;
    await until(() => tryUpdate(page).catch(() => false));
    await takeUpdate(page);
    await assertRuns(page, "new");
  });
}

test("an update deletes the old build, and no cache of another Parlour or another app", async () => {
  const { host, context, page } = await visitOldBuild();
  host.deploy(OLD, "/parlour/inner/");
  const inner = await openIn(context, `${host.url}inner/`);
  await stored(inner);
  // Left, so that it holds no lock; not closed, which under Playwright can stall the next update.
  await inner.goto("about:blank");
  await page.evaluate(() => Promise.all(["notes", "parlour-v1"].map((name) => caches.open(name))));

  host.deploy(NEW);
  await comeBack(page);
  await takeUpdate(page);
  await page.reload();
  const stale = `parlour ${host.url} ${buildOf(OLD)}`;
  await until(async () => !(await cacheNames(page)).includes(stale));
  assert.deepEqual(await cacheNames(page), [
    "notes",
    `parlour ${host.url} ${buildOf(NEW)}`,
    `parlour ${host.url}inner/ ${buildOf(OLD)}`,
    "parlour-v1",
  ]);

  host.unplugged = true;
  await assertRuns(await openIn(context, `${host.url}inner/${GAME}`), "old");
});

test("with no service worker or storage, an old frame never gets the new worker, and updates with its game", async () => {
  expectProblem(/killed by the test/);
  const host = await serve({ site: OLD });
  const { page, frames } = await openHost(
    `<iframe src="${host.url + GAME}" width="900" height="650"></iframe>`,
  );
  const frame = await ready(frames[0]);
  await assert.rejects(
    frame.evaluate(() => localStorage.length),
    /denied/,
  );
  await exchangeMoves(frame);
  const moves = await movesOf(frame);

  host.deploy(NEW);
  host.requests.length = 0;
  await killWorker(page);
  await frame.locator("#update").waitFor();
  assert.deepEqual(
    host.requests.filter((path) => path.includes(buildOf(NEW))),
    [],
  );

  await frame.locator("#update").click();
  await until(() =>
    buildsIn(frame).then(
      ([label]) => label === "new",
      () => false,
    ),
  );
  assert.deepEqual(await movesOf(await ready(frame)), moves);
  await exchangeMoves(frame);
});
