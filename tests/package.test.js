// What a site owner gets from npm, and what the built files give away.

import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after, before, test } from "node:test";

import { newContext, openIn, serve } from "./support/harness.js";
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

test("the manual's install from a git URL builds the site once, with no warning about scripts, unless scripts are off", () => {
  const [repository, project, bin] = ["repository", "project", "bin"].map((name) => join(scratch, name));
  for (const name of ["crates/xtask/npm-prepare.js", "www/embed.d.ts", ".gitignore"]) {
    cpSync(join(ROOT, name), join(repository, name));
  }
  // With no packages to download, and a `cargo` that only counts its builds.
  writeFileSync(join(repository, "package.json"), JSON.stringify({ ...manifest, devDependencies: {} }));
  execSync("git init && git add . && git -c user.name=Test -c user.email=test@example.com commit -m Test", { cwd: repository, stdio: "pipe" });
  [project, bin].forEach((folder) => mkdirSync(folder));
  writeFileSync(join(bin, "cargo"), '#!/bin/sh\nmkdir -p dist && echo "$@" >> dist/index.html\n', { mode: 0o755 });
  writeFileSync(join(project, "package.json"), "{}");

  const manual = readFileSync(join(ROOT, "docs/manual/publishing.md"), "utf8");
  const [commands] = manual.match(/^echo .*\nnpm install git\+URL$/m);
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH, npm_config_offline: "true" };
  const script = `set -e; exec 2>&1\n${commands.replace("URL", `file://${repository}`)}\nnpm ci`;
  const output = execSync(script, { cwd: project, env, encoding: "utf8" });
  assert.doesNotMatch(output, /warn.*script/);
  assert.equal(readFileSync(join(project, "node_modules/parlour/dist/index.html"), "utf8"), "xtask dist\n");

  const hasSiteAfter = (command) => {
    execSync(command, { cwd: project, env: { ...env, npm_config_ignore_scripts: "true" }, stdio: "pipe" });
    return existsSync(join(project, "node_modules/parlour/dist"));
  };
  assert.deepEqual(["npm ci", "npm ci --ignore-scripts=false"].map(hasSiteAfter), [false, true]);
});

test("an install from git without Rust says what to do", () => {
  const script = manifest.scripts.preprepare.split(" ").slice(1);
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
