// What a site owner gets from npm, and what the built files give away.

import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";

import { newContext, openIn, ready, serve } from "./support/harness.js";
import { exchangeMoves } from "./support/typed.js";
import { readSite, ROOT, SITE } from "./support/server.js";

const scratch = mkdtempSync(join(tmpdir(), "parlour-"));
const owner = join(scratch, "owner");
const manifest = JSON.parse(readFileSync(join(ROOT, "package.json")));

before(() => {
  // Packed from a copy with no scripts: packing the checkout would rebuild the site under test.
  const copy = join(scratch, "parlour");
  cpSync(SITE, join(copy, "dist"), { recursive: true });
  for (const name of ["www", ".gitignore"]) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  execSync("npm pack", { cwd: copy, stdio: "pipe" });
  mkdirSync(owner);
  writeFileSync(join(owner, "package.json"), '{ "type": "module" }');
  const tarball = `../parlour/parlour-${manifest.version}.tgz`;
  execSync(`npm install --offline --no-audit ${tarball}`, { cwd: owner, stdio: "pipe" });
});

after(() => rmSync(scratch, { recursive: true }));

function installedSite() {
  return readSite(dirname(createRequire(join(owner, "x.js")).resolve("parlour/dist/index.html")));
}

test("the tarball holds the whole site, ready to play", async () => {
  assert.deepEqual(installedSite(), readSite());
  const host = await serve({ site: installedSite(), path: "/vendor/parlour/" });
  await exchangeMoves(await openIn(await newContext(), `${host.url}?first=you`));
});

test("the example page follows and steers the game in its frame", async () => {
  const host = await serve({ site: installedSite(), path: "/parlour/" });
  const page = await (await newContext()).newPage();
  await page.goto(`${host.url}example/`);
  await ready(page.frames()[1]);
  const said = (words) => page.locator("#said", { hasText: words }).waitFor();
  await said(/pounce; moves: /);
  await page.getByRole("button", { name: "Start Pancet" }).click();
  await said(/pancet; moves: .*turn: you/);
  await page.getByLabel("Move to send").fill("Z9");
  await page.getByRole("button", { name: "Send" }).click();
  await said(/Refused: ./);
});

test("the types accept the embed messages and refuse others", () => {
  writeFileSync(
    join(owner, "host.ts"),
    `import type { FromParlour, ToParlour } from "parlour";
    export const start: ToParlour = { type: "parlour:new", game: "pentet", size: 19 };
    export const read = (m: FromParlour): string => m.type === "parlour:state" ? m.moves[0] : m.message;
    // @ts-expect-error
    export const chess: ToParlour = { type: "parlour:new", game: "chess" };`,
  );
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const args = [tsc, "--noEmit", "--strict", "--module", "nodenext", "--lib", "es5", "host.ts"];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: owner, encoding: "utf8" });
  assert.equal(status, 0, stdout);
});

test("an install from git without Rust says what to do", () => {
  const script = manifest.scripts.prepare.split(" ").slice(1);
  const options = { cwd: ROOT, env: { PATH: scratch }, encoding: "utf8" };
  const { status, stderr } = spawnSync(process.execPath, script, options);
  assert.equal(status, 1);
  assert.match(stderr, /needs Rust.*rustup\.rs.*tarball/s);
});

test("npm and Cargo agree on the version", () => {
  const cargo = readFileSync(join(ROOT, "Cargo.toml"), "utf8");
  assert.equal(manifest.version, /^version = "(.*)"/m.exec(cargo)[1]);
});

test("no built file names a folder of the computer that built it", () => {
  for (const [name, content] of readSite()) {
    for (const folder of [join(ROOT, "crates"), join("registry", "src"), ".rustup"]) {
      assert.ok(!content.includes(folder), `${name} names ${folder}`);
    }
  }
});
