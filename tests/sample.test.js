// The host page in docs/manual/embedding.md works as it is printed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { newContext, ready, serve, until } from "./support/harness.js";
import { ROOT } from "./support/server.js";
import { exchangeMoves, movesOf, settled } from "./support/typed.js";

test("the manual's host page keeps the visitor's game across a reload, and starts one when asked", async () => {
  const manual = readFileSync(join(ROOT, "docs/manual/embedding.md"), "utf8");
  const [sample] = manual.match(/(?<=```html\n)[^`]*<script>.*?<\/script>/s);
  // On one origin, so that the frame has storage.
  const host = await serve({ path: "/parlour/", csp: null });
  host.deploy(new Map([["index.html", Buffer.from(sample.replace("https://example.com", ""))]]), "/");
  const page = await (await newContext({ serviceWorkers: "block" })).newPage();
  await page.goto(new URL("/", host.url).href);
  await exchangeMoves(await ready(page.frames()[1]));
  const moves = await movesOf(page.frames()[1]);
  assert.equal(moves.length, 4);

  await page.reload();
  const frame = await ready(page.frames()[1]);
  const button = page.getByRole("button", { name: "Try a harder game" });
  await until(() => button.isEnabled());
  await settled(frame);
  assert.deepEqual(await movesOf(frame), moves);

  await button.click();
  await until(async () => (await movesOf(frame)).length === 2);
  assert.equal(await frame.getByLabel("Difficulty").inputValue(), "smart");
});
