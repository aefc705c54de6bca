// `cargo xtask bench`: the built site in Chromium, beside the native command, in one run.
// Name parts to run only those: `node tests/bench/run.js engines`.

import { cpus } from "node:os";

import { launchChromium } from "../support/browsers.js";
import { serve } from "../support/server.js";
import { engines } from "./engines.js";
import { history } from "./history.js";
import { motion } from "./motion.js";
import { page } from "./page.js";

const PARTS = { engines, history, motion, page };

const [host, browser] = await Promise.all([serve(), launchChromium()]);

async function open(query, prepare, options) {
  const context = await browser.newContext({ serviceWorkers: "block", ...options });
  const tab = await context.newPage();
  tab.setDefaultTimeout(120_000);
  if (prepare) await tab.addInitScript(prepare);
  await tab.goto(`${host.url}?${query}`);
  await tab.locator("html[data-ready]").waitFor({ state: "attached" });
  return tab;
}

try {
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}`);
  const asked = process.argv.slice(2);
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name](open);
} finally {
  await browser.close();
  host.close();
}
