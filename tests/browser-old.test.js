// The oldest browsers are named alike everywhere, and the lints refuse what those browsers lack.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ESLint } from "eslint";
import stylelint from "stylelint";

import { ROOT } from "./support/server.js";

/** @param {string} file */
const read = (file) => readFileSync(join(ROOT, file), "utf8");

test("the README and the page name the versions that the lints hold to", () => {
  const { chrome, firefox, safari } = Object.fromEntries(JSON.parse(read("package.json")).browserslist.map((line) => line.split(" ")));
  for (const file of ["README.md", "www/boot.js"]) {
    assert.ok(read(file).includes(`Chrome ${chrome}, Firefox ${firefox} or Safari ${safari}`), file);
  }
});

test("the lint of the styles refuses what is too new", async () => {
  const isRefused = async (code) => (await stylelint.lint({ code, cwd: ROOT, codeFilename: join(ROOT, "www/base.css") })).errored;
  assert.equal(await isRefused("a:has(b) { height: 1dvh; }"), false);
  for (const code of [
    "a:user-invalid { color: red; }",
    "a { text-wrap: balance; }",
    'a::after { content: "x" / ""; }',
    "a { color: color-mix(in srgb, red, blue); }",
    "a { color: light-dark(red, blue); }",
    "a { & b { color: red; } }",
    "@scope (a) { b { color: red; } }",
  ]) {
    assert.ok(await isRefused(code), code);
  }
});

test("the lint of the scripts refuses what is too new", async () => {
  const lines = ["[1].at(-1);", "Promise.withResolvers();", "AbortSignal.any([]);", "document.body.showPopover();"];
  const [{ messages }] = await new ESLint({ cwd: ROOT }).lintText(lines.join("\n"), { filePath: "www/offline.js" });
  assert.deepEqual([...new Set(messages.map(({ line }) => lines[line - 1]))], lines.slice(1));
});
