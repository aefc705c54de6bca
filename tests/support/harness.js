// What a browser test file imports. Importing it gives the file a Chromium of its own.
//
// Whatever a test opens is closed when it ends, and the test fails if a page threw, broke the
// Content-Security-Policy or asked anything of a server that the test did not start.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";

import { launchChromium, launchShell } from "./browsers.js";
import * as server from "./server.js";
import { PATIENCE } from "./until.js";

export { until } from "./until.js";

/** Each browser that has been started, by the function that started it. */
const browsers = new Map();
let sharedHost;
let tabs = 0;
let closers = [];
let problems = [];
let expected = [];
const origins = new Set();

afterEach(async () => {
  const unexpected = problems.filter((problem) => !expected.some((match) => match.test(problem)));
  for (const close of closers.reverse()) await close();
  [closers, problems, expected, sharedHost, tabs] = [[], [], [], undefined, 0];
  origins.clear();
  assert.deepEqual(unexpected, []);
});

after(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

function adopt(host) {
  origins.add(new URL(host.url).origin);
  closers.push(host.close);
  return host;
}

/** A host for this test alone; `server.js` has the options. */
export async function serve(options) {
  return adopt(await server.serve(options));
}

/** The address of the site, under a sub-path and the strict policy. */
export async function siteUrl(query = "") {
  sharedHost ??= serve({ path: "/games/parlour/" });
  return (await sharedHost).url + (query ? `?${query.replace(/^\?/, "")}` : "");
}

/** Lets this test's pages have problems whose text matches. */
export function expectProblem(match) {
  expected.push(match);
}

/** A fresh browser profile, with Playwright's context options. */
export async function newContext(options, launch = launchShell) {
  if (!browsers.has(launch)) browsers.set(launch, launch());
  const context = await (await browsers.get(launch)).newContext(options);
  closers.push(() => context.close());
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (error) => problems.push(`page error: ${error.error()}`));
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) problems.push(message.text());
  });
  context.on("request", (request) => {
    const { protocol, origin, href } = new URL(request.url());
    const asker = request.serviceWorker() ?? (!request.isNavigationRequest() && request.frame());
    // A worker's last request can come when its frame has already been emptied, and has no origin.
    const isKnown = asker && asker.url() !== "about:blank";
    const allowed = isKnown ? new URL(asker.url()).origin === origin : origins.has(origin);
    if (protocol.startsWith("http") && !allowed) problems.push(`request to another site: ${href}`);
  });
  return context;
}

/** Waits until the applet in a page or frame has started, and returns that page or frame. */
export async function ready(page) {
  try {
    await page.locator("html[data-ready]").waitFor({ state: "attached" });
  } catch (cause) {
    const [fault] = await page.locator("#fault").allTextContents();
    throw new Error(`Parlour did not start: ${fault}`, { cause });
  }
  return page;
}

/** Gives each load of a tab chance of its own, which is the same on every run. */
function seedChance(tab) {
  window.name += "+";
  let state = 1000 * tab + window.name.length;
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
  crypto.getRandomValues = (bytes) => (bytes.set(bytes.map(next)), bytes);
}

/** Opens a tab in `context`, and waits for the applet. Its games are seeded even if `url` has no seed. */
export async function openIn(context, url) {
  const page = await context.newPage();
  await page.addInitScript(seedChance, ++tabs);
  await page.goto(url);
  return ready(page);
}

/**
 * Opens the site in a fresh profile, as in `open("game=pentet&seed=1", { hasTouch: true })`.
 * There is no service worker unless the options have `serviceWorkers: "allow"`.
 */
export async function open(query, options) {
  const context = await newContext({ serviceWorkers: "block", ...options });
  return openIn(context, await siteUrl(query));
}

/**
 * Opens a page of another site whose body is `html`, as in
 * openHost(`<iframe src="${await siteUrl()}"></iframe>`). Resolves to the page and its frames,
 * for which a test may wait with `ready`. `server.js` tells how to read the page's messages.
 */
export async function openHost(html, options) {
  const host = adopt(await server.serveHostPage(html));
  const page = await (await newContext(options, launchChromium)).newPage();
  await page.goto(host.url);
  const elements = await page.locator("iframe").elementHandles();
  return { page, frames: await Promise.all(elements.map((element) => element.contentFrame())) };
}
