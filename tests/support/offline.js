// Watches the service worker and its caches from a page.

import { until } from "./until.js";

/** Waits until the page's own service worker controls it, which means its build is stored. */
export function stored(page) {
  return until(() =>
    page.evaluate(() => {
      const worker = navigator.serviceWorker.controller;
      return worker?.state === "activated" && worker.scriptURL === new URL("sw.js", location).href;
    }),
  );
}

export async function cacheNames(page) {
  return (await page.evaluate(() => caches.keys())).sort();
}

/** Does what happens when the player comes back to the tab. */
export function comeBack(page) {
  return page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

/** Looks for a new build, and resolves to whether it could be stored. */
export function tryUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((settled) => (worker.onstatechange = settled));
    return registration.waiting !== null;
  });
}

/** Presses the update button, and waits for the page that follows. */
export async function takeUpdate(page) {
  await page.locator("#update").waitFor();
  await Promise.all([page.waitForEvent("load"), page.locator("#update").click()]);
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
}
