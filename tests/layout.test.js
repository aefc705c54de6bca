// Every screen at every size: nothing is clipped, overlaps or is out of view, and axe finds nothing.

import assert from "node:assert/strict";
import { test } from "node:test";

import { faults } from "./support/axe.js";
import { layoutFaults } from "./support/layout.js";
import { phone, sit } from "./support/play.js";
import { SCREENS, SIZES } from "./support/screens.js";

const [[width, height], ...SMALLER] = SIZES;
const isPhone = ([across, down]) => Math.min(across, down) <= 360;

/** A screen is reached once with a mouse and once on a phone, and then shown at each of their sizes. */
for (const [name, [query, reach, inView]] of Object.entries(SCREENS)) {
  test(`${name} fits every size`, async () => {
    const found = [];
    for (const [options, sizes] of [
      [{ viewport: { width, height } }, SIZES.filter((size) => !isPhone(size))],
      [{ ...phone(360, 640), colorScheme: "dark" }, SMALLER.filter(isPhone)],
    ]) {
      const page = await sit(query, options);
      await reach(page);
      found.push(...(await faults(page)));
      for (const [across, down] of sizes) {
        await page.setViewportSize({ width: across, height: down });
        found.push(...(await layoutFaults(page, inView)).map((fault) => `${across}×${down} ${fault}`));
      }
      await page.close();
    }
    assert.deepEqual(found, []);
  });
}

test("the check finds text that is clipped, overlaps, touches the board or leaves the screen", async () => {
  for (const [id, style, fault] of [
    ["tip", { height: "4px", overflow: "hidden" }, /^clipped: tip/],
    ["tip", { marginTop: "-1.2em" }, /^overlaps: tip/],
    ["aim", { marginLeft: "-3em" }, /^touches the board: aim/],
    ["stakes", { translate: "0 3em" }, /stakes/],
    ["hint", { display: "none" }, /^missing: #hint/],
  ]) {
    const page = await sit("");
    await page.locator(`#${id}`).evaluate((element, changes) => void Object.assign(element.style, changes), style);
    assert.ok((await layoutFaults(page, ["#hint", "#stakes"])).some((found) => fault.test(found)), `${fault}`);
  }
});
