// Checks a page with axe-core.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Each rule that the page, or the part of it that `selector` names, breaks, with the place. */
export async function faults(page, selector) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  // To preload, axe would copy the style sheets inline, which the site's policy forbids.
  // It runs every rule all the same, but need not describe each element that passes.
  const options = { preload: false, resultTypes: ["violations"] };
  const { violations } = await page.evaluate(([part, how]) => window.axe.run(part ?? document, how), [selector, options]);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}
