// Parlour starts under a strict policy, and says why when it cannot start.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import {
  expectProblem,
  newContext,
  openHost,
  openIn,
  ready,
  serve,
  siteUrl,
  until,
} from "./support/harness.js";
import { SITE, STRICT_CSP } from "./support/server.js";

async function assertExplains(page, words) {
  await page.locator("#fault[role=alert]", { hasText: words }).waitFor();
  assert.equal(await page.locator("html[data-ready]").count(), 0);
}

/** Opens an address without waiting for the applet; `prepare` runs before the page's scripts. */
async function visit(url, prepare) {
  const page = await (await newContext()).newPage();
  if (prepare) await page.addInitScript(prepare);
  await page.goto(url);
  return page;
}

test("it starts under the strict policy, and asks only for files that it has", async () => {
  const host = await serve({ path: "/deep/down/" });
  const context = await newContext();
  const answers = [];
  context.on("response", (response) => answers.push(response));
  const page = await openIn(context, host.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  assert.equal(answers[0].headers()["content-security-policy"], STRICT_CSP);
  assert.deepEqual(
    answers.filter((answer) => !answer.ok()).map((answer) => answer.url()),
    [],
  );
  assert.deepEqual(
    host.requests.filter((path) => !`${path}/`.startsWith("/deep/down/")),
    [],
  );
  assert.ok(await page.locator("#fault").isHidden());
});

test("it starts on a host that does not know the media type of WebAssembly", async () => {
  const host = await serve({ headers: { "X-Content-Type-Options": "nosniff" } });
  host.intercept = (path, response) => {
    if (path.endsWith(".wasm")) response.setHeader("Content-Type", "application/octet-stream");
    return false;
  };
  await openIn(await newContext(), host.url);
});

test("the frame and an empty board show before any script has come, and the board then keeps its place", async () => {
  const host = await serve();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  host.intercept = (path, response, body) => /\.(js|wasm)$/.test(path) && released.then(() => response.end(body));
  const page = await (await newContext({ serviceWorkers: "block" })).newPage();
  await page.goto(host.url, { waitUntil: "commit" });
  const place = page.locator("#board-place");
  await place.waitFor();
  await until(() => host.requests.some((path) => path.endsWith("applet_bg.wasm")));
  assert.notEqual(await place.evaluate((box) => getComputedStyle(box).backgroundImage), "none");
  assert.equal(await page.getByRole("button").count(), 0);
  const before = await place.boundingBox();
  release();
  await ready(page);
  assert.deepEqual(await place.boundingBox(), before);
});

test("the worker is downloaded beside the applet", async () => {
  const host = await serve();
  host.intercept = (path) => path.endsWith("applet_bg.wasm");
  await (await (await newContext()).newPage()).goto(host.url, { waitUntil: "commit" });
  await until(() => host.requests.some((path) => path.endsWith("search_bg.wasm")));
});

test("opened from a file, it says to use a web server", async () => {
  await assertExplains(await visit(pathToFileURL(join(SITE, "index.html")).href), /web server/);
});

test("without WebAssembly, it says so", async () => {
  const page = await visit(await siteUrl(), () => delete window.WebAssembly);
  await assertExplains(page, /needs WebAssembly, which/);
});

test("without SIMD, it names browsers that have it", async () => {
  const page = await visit(await siteUrl(), () => (WebAssembly.validate = () => false));
  await assertExplains(page, /SIMD.*Safari/);
});

for (const style of [":has(", "dvh"]) {
  test(`a browser whose styles lack ${style} is told which versions it takes`, async () => {
    const page = await visit(await siteUrl(), `CSS.supports = (style) => !style.includes("${style}")`);
    await assertExplains(page, /too old.*Chrome \d+, Firefox \d+ or Safari \d+/);
  });
}

test("without JavaScript, the page is not blank", async () => {
  const page = await (await newContext({ javaScriptEnabled: false })).newPage();
  await page.goto(await siteUrl());
  assert.match(await page.locator("#fault").innerText(), /scripts are allowed/);
  assert.ok(await page.locator("#fault").isVisible());
});

test("under a policy that forbids WebAssembly, it names the keyword to add", async () => {
  expectProblem(/Content.Security.Policy/);
  const host = await serve({ csp: "default-src 'self'" });
  await assertExplains(await visit(host.url), /'wasm-unsafe-eval'/);
});

test("in a sandbox it names the missing permission, and with it starts", async () => {
  const frame = async (allowed) =>
    `<iframe sandbox="${allowed}" src="${await siteUrl()}"></iframe>`;
  const { frames } = await openHost(
    (await frame("allow-scripts")) + (await frame("allow-scripts allow-same-origin")),
  );
  await assertExplains(frames[0], /add allow-same-origin/);
  await ready(frames[1]);
});

const BREAKAGES = {
  missing: (response) => response.writeHead(404).end(),
  "cut off half-way": (response, body) => {
    response.writeHead(200, { "Content-Length": body.length });
    response.write(body.subarray(0, body.length / 2), () => response.destroy());
  },
  "replaced by a page": (response) => response.writeHead(200).end("<!doctype html>Sign in"),
};

for (const file of ["applet.js", "applet_bg.wasm"]) {
  for (const [how, breakIt] of Object.entries(BREAKAGES)) {
    test(`when ${file} is ${how}, it says that the download failed, and a reload cures it`, async () => {
      const host = await serve();
      host.intercept = (path, response, body) =>
        path.endsWith(file) && (breakIt(response, body), true);
      const page = await visit(host.url);
      await assertExplains(page, /could not be downloaded/);
      host.intercept = undefined;
      await page.reload();
      await ready(page);
    });
  }
}

test("a trap in the applet is owned up to", async () => {
  expectProblem(/unreachable/);
  const page = await openIn(await newContext(), await siteUrl());
  await page.evaluate(() => {
    // A module whose start function is one `unreachable`, as a Rust panic ends.
    const bytes = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0];
    const module = new WebAssembly.Module(new Uint8Array([...bytes, 10, 5, 1, 3, 0, 0, 11]));
    setTimeout(() => new WebAssembly.Instance(module));
  });
  await assertExplains(page, /fault of its own.*Reload/);
});

test("an error that the applet throws is owned up to", async () => {
  expectProblem(/page error/);
  const page = await visit(await siteUrl("game=pounce&level=easy&first=you&moves=a1"), () => {
    Worker.prototype.postMessage = () => {
      throw new Error("broken by the test");
    };
  });
  await assertExplains(page, /fault of its own.*Reload/);
});
