import assert from "node:assert/strict";
import { test } from "node:test";

import { faults } from "./support/axe.js";
import { until } from "./support/harness.js";
import { click, colourAt, isRed, movesOf, phone, press, reads, settled, sit, status, tab } from "./support/play.js";

const GAMES = { pounce: "a1,b3,b1,b1", pentet: "K10,L10,A1,M10,N10,A2", pancet: "D,B" };
const TABS = ["Pounce", "Pentet", "Pancet"];

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in any game, in ${colorScheme} colours`, async () => {
    for (const [game, moves] of Object.entries(GAMES)) {
      const page = await sit(`game=${game}&moves=${moves}&side=bad&seed=1`, { colorScheme });
      assert.deepEqual(await faults(page), []);
      await press(page, "Study");
      await tab(page, "Review");
      await reads(page, "#verdict", /./);
      assert.deepEqual(await faults(page), []);
      for (const name of ["Help", { pounce: "Settings", pentet: "Games", pancet: "Share" }[game]]) {
        await press(page, name);
        assert.deepEqual(await faults(page), []);
        await page.keyboard.press("Escape");
      }
      await page.close();
    }
  });
}

test("axe-core finds nothing on a phone, in its sheets, or on the board alone", async () => {
  for (const [colorScheme, query] of [["light", "game=pentet&seed=1&first=computer"], ["dark", "moves=a1,a2,a2"]]) {
    const page = await sit(query, { ...phone(), colorScheme });
    assert.deepEqual(await faults(page), []);
    for (const name of ["Menu", "New Game…"]) {
      await press(page, name);
      assert.deepEqual(await faults(page), []);
      await press(page, "Close");
    }
  }
  const alone = await sit("frame=board&mode=analysis&moves=a1,b3", { viewport: { width: 240, height: 240 } });
  assert.deepEqual(await faults(alone), []);
});

function contrast(...colours) {
  const linear = (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4;
  const luminance = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  const [one, other] = colours.map((colour) => luminance(colour) + 0.05);
  return Math.max(one / other, other / one);
}

for (const colorScheme of ["light", "dark"]) {
  test(`legal moves, and the cursor on a block, stand out in ${colorScheme} colours`, async () => {
    for (const moves of ["c1,b4,c3,a4", "c1,b4,c3"]) {
      const page = await sit(`players=2&moves=${moves}`, { colorScheme });
      for (const square of ["c4", "d4"]) {
        const ratio = contrast(await colourAt(page, square), await colourAt(page, square, [0.2, 0]));
        assert.ok(ratio >= 3, `${square}: ${ratio}`);
      }
      await page.locator("#board").focus();
      await keys(page, "ArrowDown", "ArrowDown");
      const across = await Promise.all([0.45, 0.48].map((right) => colourAt(page, "c1", [right, 0])));
      assert.ok(contrast(...across) >= 7, `${across}`);
    }
  });
}

test("with forced colours, the chosen tab and the turn's token can be seen", async () => {
  const page = await sit("players=2", { forcedColors: "active" });
  const look = (selector) => page.locator(selector).screenshot();
  const [chosen, token] = [await look("#tab-pounce"), await look("#turn-token")];
  await click(page, "a1");
  assert.notDeepEqual(await look("#turn-token"), token);
  const colour = await page.locator("#turn-token").evaluate((it) => getComputedStyle(it).backgroundColor);
  assert.ok(isRed(colour.match(/\d+/g).map(Number)), colour);
  await page.getByRole("tab", { name: "Pancet" }).click();
  assert.notDeepEqual(await look("#tab-pounce"), chosen);
  const underline = await page.locator("#tab-pancet").evaluate((it) => getComputedStyle(it, "::after").borderTopWidth);
  assert.equal(underline, "5px");
});

async function keys(page, ...pressed) {
  for (const key of pressed) await page.keyboard.press(key);
}

async function tabTo(page, selector, key = "Tab") {
  for (let stops = 0; !(await page.locator(selector).evaluate((it) => it === document.activeElement)); stops += 1) {
    assert.ok(stops < 25, `${selector} is out of reach`);
    await keys(page, key);
  }
}

test("each game is played by keyboard alone, and every step is announced", async () => {
  const page = await sit("players=2&seed=1");
  await tabTo(page, "#board");
  const edge = [0.48, 0];
  const plain = await colourAt(page, "b3", edge);
  await keys(page, "ArrowLeft");
  assert.notDeepEqual(await colourAt(page, "b3", edge), plain, "the cursor shows");
  await keys(page, "Enter", "ArrowUp", " ", "ArrowDown");
  await reads(page, "#announcer", /Red plays b4\.b3, Green’s$/);
  await keys(page, "ArrowUp", "Enter", "r");
  assert.equal(await status(page), "Green wins by a pounce");
  await reads(page, "#announcer", /Green plays b4, pouncing on b4\..*b3/);

  for (const [from, steps, move] of [["pounce", ["ArrowUp", "ArrowUp", "ArrowUp"], "L14"], ["pentet", ["ArrowRight"], "D"]]) {
    await tabTo(page, `#tab-${from}`, "Shift+Tab");
    await keys(page, "ArrowRight");
    await settled(page);
    await tabTo(page, "#board");
    await keys(page, ...steps, "Enter");
    await reads(page, "#announcer", new RegExp(`You play ${move}.*Computer plays`));
  }
});

test("the focus goes to the board when its button goes away or is disabled", async () => {
  const page = await sit("moves=a1,b3");
  await page.locator("#undo").press("Enter");
  assert.equal(await page.evaluate("document.activeElement.id"), "board");
});

test("light and dark follow the device, on the board too, unless the player chooses", async () => {
  const page = await sit("");
  const isLight = async () => (await colourAt(page, "a1", [0.3, 0.3]))[0] > 200;
  assert.ok(await isLight());
  await page.emulateMedia({ colorScheme: "dark" });
  assert.ok(!(await isLight()));
  await press(page, "Settings");
  const barColour = () => page.locator("meta[name=theme-color]").getAttribute("content");
  const dark = await barColour();
  await page.getByLabel("Colours").selectOption("light");
  assert.ok(await isLight());
  await until(async () => (await barColour()) !== dark);
  await page.emulateMedia({ colorScheme: "light" });
  await page.getByLabel("Colours").selectOption("dark");
  await until(async () => (await barColour()) === dark);
});

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });

test("every game fits 1280×720 and 640×480 without scrolling", async () => {
  for (const [width, height] of [[1280, 720], [640, 480]]) {
    const page = await sit("game=pounce&seed=1", { viewport: { width, height } });
    for (const name of [...TABS, ...TABS]) {
      await page.getByRole("tab", { name }).click();
      assert.deepEqual(await overflow(page), [0, 0], `${name} at ${width}`);
      const [chat, board] = await Promise.all(["#chat", "#board"].map((id) => page.locator(id).boundingBox()));
      assert.ok(chat.x + chat.width <= board.x && board.width > height / 2);
    }
  }
});

test("on a phone the board comes first, and the keyboard does not move it", async () => {
  for (const [width, height] of [[320, 568], [390, 844], [844, 390], [568, 320]]) {
    const page = await sit("game=pounce&seed=1", { viewport: { width, height }, hasTouch: true, isMobile: true });
    for (const name of TABS) {
      await page.getByRole("tab", { name }).click();
      const [board, chat] = await Promise.all(["#board", "#chat"].map((id) => page.locator(id).boundingBox()));
      assert.ok(board.y + board.height <= height && board.y < chat.y, `${name} at ${width}`);
      assert.ok(board.width > 0.9 * Math.min(width, height));
      assert.equal((await overflow(page))[0], 0);
    }
    if (width < height) {
      const before = await page.locator("#board").boundingBox();
      await page.setViewportSize({ width, height: height - 300 });
      assert.deepEqual(await page.locator("#board").boundingBox(), before);
    }
  }
});

test("a page at rest draws nothing and sets no timer", async () => {
  const page = await sit("level=medium&seed=1", { reducedMotion: "no-preference" });
  await page.evaluate(() => {
    window.calls = 0;
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const call = window[name];
      window[name] = (act, ...rest) => call((...given) => ((window.calls += 1), act(...given)), ...rest);
    }
  });
  await click(page, "c3");
  await settled(page);
  assert.equal((await movesOf(page)).length, 2);
  let [before, after] = [-1, await page.evaluate("calls")];
  assert.ok(after > 0);
  for (let tries = 0; before !== after; tries += 1) {
    assert.ok(tries < 10, "it never comes to rest");
    await new Promise((wake) => setTimeout(wake, 1200));
    [before, after] = [after, await page.evaluate("calls")];
  }
});
