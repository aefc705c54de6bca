// Checks a page with axe-core.

import { createRequire } from "node:module";

const AXE = createRequire(import.meta.url)("axe-core").source;

/** Each rule that the page, or the part of it that `selector` names, breaks, with the place. */
export async function faults(page, selector) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  // To preload, axe would copy the style sheets inline, which the site's policy forbids.
  const { violations } = await page.evaluate((part) => window.axe.run(part ?? document, { preload: false }), selector);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}
