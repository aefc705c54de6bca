// Makes further builds out of the real one, for tests of updates.

import { createHash } from "node:crypto";

import { searchWorkers } from "./search.js";
import { until } from "./until.js";

const sha256 = (content) => createHash("sha256").update(content).digest("hex");

/** The name of the folder that holds a site's code. */
export function buildOf(site) {
  return /app-[0-9a-f]+/.exec(site.get("index.html"))[0];
}

/**
 * The site as a later release would be: under another name, with other bytes in every file of
 * code. Each script adds `label` to `self.builds`, so a test can see whose code is running.
 */
export function rebuild(site, label) {
  const [before, after] = [buildOf(site), `app-${sha256(label).slice(0, 12)}`];
  const marks = {
    js: `\n;(self.builds ??= new Set()).add(${JSON.stringify(label)});\n`,
    css: `\n/* ${label} */\n`,
    // A custom section, named by the label.
    wasm: [0, label.length + 1, label.length, ...Buffer.from(label)],
  };
  const next = new Map(site);
  let serviceWorker = String(site.get("sw.js")).replaceAll(before, after);
  for (const [name, content] of site) {
    if (!name.startsWith(before)) continue;
    const marked = Buffer.concat([content, Buffer.from(marks[name.split(".").pop()] ?? "")]);
    next.delete(name);
    next.set(name.replace(before, after), marked);
    serviceWorker = serviceWorker.replaceAll(sha256(content), sha256(marked));
  }
  next.set("sw.js", Buffer.from(serviceWorker));
  next.set("index.html", Buffer.from(String(site.get("index.html")).replaceAll(before, after)));
  return next;
}

/** The labels of the builds whose scripts have run in a page or a worker. */
export function buildsIn(pageOrWorker) {
  return pageOrWorker.evaluate(() => [...self.builds]);
}

/** The search worker that a Playwright page is running, once it has loaded its scripts. */
export function workerOf(page) {
  return until(async () => {
    const worker = searchWorkers(page).at(-1);
    return (await worker?.evaluate(() => "builds" in self).catch(() => false)) && worker;
  });
}

/** Makes the page's worker fail, and waits until the applet has dismissed it. */
export async function killWorker(page) {
  const worker = await workerOf(page);
  const fail = () => setTimeout(() => reportError(new Error("killed by the test")));
  await worker.evaluate(fail).catch(() => {});
  await until(() => !page.workers().includes(worker));
}
