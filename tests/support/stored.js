// Gives a fresh profile what an earlier release stored, from tests/fixtures/.

import { readFileSync } from "node:fs";

/**
 * @typedef {{ name: string, items: [string, unknown][] }} Store
 * @typedef {{ name: string, version: number, stores: Store[] }} Database
 */

/** @param {string} name */
export function fixture(name) {
  return JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));
}

/**
 * @param {import("playwright-core").Page} page a page of the site's origin that is not Parlour
 * @param {Record<string, string>} items for `localStorage`
 * @param {Database[]} [databases] for IndexedDB
 */
export function fillStorage(page, items, databases = []) {
  return page.evaluate(
    async ([items, databases]) => {
      Object.assign(localStorage, items);
      for (const { name, version, stores } of databases) {
        const request = indexedDB.open(name, version);
        request.onupgradeneeded = () => {
          for (const { name, items } of stores) {
            const store = request.result.createObjectStore(name);
            for (const [key, value] of items) store.put(value, key);
          }
        };
        await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
        request.result.close();
      }
    },
    [items, databases],
  );
}
