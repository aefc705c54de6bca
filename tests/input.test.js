// A press means what the person meant by it, with any pointer and on any keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";

import { newContext, openIn, serve, siteUrl, until } from "./support/harness.js";
import { button, click, movesOf, play, press, reads, sit, spot, status, type } from "./support/play.js";

async function drag(page, from, to, offset) {
  const { x, y } = await page.locator("#board").boundingBox();
  for (const [{ position }, act] of [[await spot(page, from), "down"], [await spot(page, to, offset), "up"]]) {
    await page.mouse.move(x + position.x, y + position.y, { steps: 3 });
    await page.mouse[act]();
  }
}

test("a press and its release must be on the same place, in every game", async () => {
  for (const [game, from, to] of [["pounce", "a1", "e5"], ["pentet", "D4", "Q16"], ["pancet", "C", "D"]]) {
    const page = await sit(`game=${game}&players=2`);
    const before = await movesOf(page);
    await drag(page, from, to);
    assert.deepEqual([await movesOf(page), await page.locator("#note").textContent()], [before, ""]);
    await drag(page, to, to, [0.3, 0.2]);
    assert.deepEqual(await movesOf(page), [...before, to]);
  }
});

test("shortcuts work on other layouts, and with Caps Lock", async () => {
  const page = await sit("players=2");
  await play(page, "a1");
  const strike = (key, code, ctrlKey = true) => page.locator("#board").dispatchEvent("keydown", { key, code, ctrlKey });
  // Cyrillic, Caps Lock, and German, where Z and Y change places.
  for (const [undo, redo] of [[["я", "KeyZ"], ["н", "KeyY"]], [["Z", "KeyZ"], ["Y", "KeyY"]], [["z", "KeyY"], ["y", "KeyZ"]]]) {
    await strike(...undo);
    assert.deepEqual(await movesOf(page), [], `${undo}`);
    await strike(...redo);
    assert.deepEqual(await movesOf(page), ["a1"], `${redo}`);
  }
  await strike("к", "KeyR", false);
  assert.equal(await page.locator("#announcer p").last().textContent(), await page.locator("#position").textContent());
});

test("the tabs' arrow keys go round", async () => {
  const page = await sit("players=2");
  await page.locator("#tab-pounce").focus();
  for (const [key, game] of [["ArrowLeft", "Pancet"], ["ArrowRight", "Pounce"]]) {
    await page.keyboard.press(key);
    assert.equal(await page.locator("[role=tab][aria-selected=true]:focus").getAttribute("aria-label"), game);
  }
});

test("a double click makes one move, and does not stop the count-down", async () => {
  const two = await sit("players=2&moves=a1,b3");
  await two.locator("#board").dblclick(await spot(two, "b1"));
  assert.deepEqual([await movesOf(two), await status(two)], [["a1", "b3", "b1"], "Red’s turn"]);

  const page = await sit("moves=a1,a2&seed=1", { hasTouch: true });
  await page.evaluate(() => (performance.now = () => window.time ?? 0));
  for (const tap of [1, 2]) await page.locator("#board").tap(await spot(page, "a2", [tap / 20, 0]));
  assert.equal(await status(page), "You win by a pounce");
  await reads(page, "#tip", /^Next game in/);
  await page.evaluate(() => (window.time = 1000));
  await click(page, "c3");
  await reads(page, "#tip", /Press New Game/);
});

test("Return on the board leaves the count-down going, in view", async () => {
  const page = await sit("moves=a1,a2&seed=1");
  await type(page, "a2");
  await page.locator("#board").press("Enter");
  assert.ok(await page.getByText(/^Next game in \d$/).first().isVisible());
  assert.equal(await page.locator("#note").textContent(), "");
  await reads(page, "#counter", /No moves yet/);
});

test("Resign ends the game with a card, Rematch starts the next, and the last is one press away", async () => {
  const page = await sit("game=pounce&level=easy&seed=1");
  await play(page, "c3");
  const moves = await movesOf(page);
  await press(page, "Resign");
  assert.equal(await status(page), "Computer wins by resignation");
  assert.ok(await button(page, "Review").isVisible());
  await reads(page, "#tally", /0 won, 1 lost/);
  await press(page, "Rematch");
  assert.deepEqual([await movesOf(page), await status(page)], [[], "Your turn"]);
  await press(page, "Last game");
  assert.deepEqual(await movesOf(page), moves);
});

test("a first visit gives the aim, until the first move", async () => {
  const page = await sit("game=pounce&seed=1");
  await reads(page, "#aim", /^Land on the other piece/);
  await play(page, "c3");
  assert.equal(await page.locator("#aim").textContent(), "");
});

test("a move, a capture and the end have their sounds, and one switch mutes them all", async () => {
  const page = await sit("game=pentet&players=2&size=19&tournament=off&moves=K10,L10,A1,M10");
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones += 1;
      start.call(this, when);
    };
  });
  const tones = async (act) => (await act(), page.evaluate(() => [window.tones, (window.tones = 0)][0]));
  const [capture, move] = [await tones(() => click(page, "N10")), await tones(() => click(page, "A3"))];
  assert.ok(capture > move && move > 0, `${capture} ${move}`);
  await press(page, "Sound");
  assert.equal(await tones(() => click(page, "A5")), 0);
  assert.ok(!(await page.getByLabel("Beep").isChecked()));
  await press(page, "Sound");
  assert.ok((await tones(() => press(page, "Resign"))) > 0);
});

test("the address follows the game, and keeps what it says of the page", async () => {
  const page = await sit("players=2&theme=dark");
  await play(page, "a1 b3");
  await until(() => page.url().endsWith("moves=a1,b3&theme=dark"));
});

test("the address follows a move at once, but not every one of a rush of steps", async () => {
  const page = await sit("players=2&moves=a1,b3,d1");
  const { first, changes } = await page.evaluate(() => {
    const box = Object.assign(document.getElementById("move"), { value: "c4" });
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    const [first, replace] = [location.search, history.replaceState.bind(history)];
    let changes = 0;
    history.replaceState = (...given) => ((changes += 1), replace(...given));
    // The clock stands still, so that a slow machine is in as much of a rush.
    const now = Date.now();
    Date.now = () => now;
    for (let step = 0; step < 41; step += 1) document.getElementById(step % 2 ? "redo" : "undo").click();
    return { first, changes };
  });
  assert.match(first, /moves=a1,b3,d1,c4$/);
  assert.ok(changes > 0 && changes < 10, `${changes}`);
  await until(() => page.url().endsWith("moves=a1,b3,d1"));
});

test("the browser is asked to keep what is stored once a game has ended, and not before", async () => {
  const page = await sit("game=pounce&seed=1");
  await page.evaluate(() => (navigator.storage.persist = async () => (window.asked = true)));
  await play(page, "c3");
  assert.equal(await page.evaluate("window.asked"), undefined);
  await press(page, "Resign");
  assert.equal(await page.evaluate("window.asked"), true);
});

test("while the browser asks whether to keep it, the page says why, and it never asks again", async () => {
  const page = await sit("game=pounce&seed=1");
  await page.context().addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await page.evaluate(() => void (navigator.storage.persist = () => new Promise((answer) => (window.answer = answer))));
  await play(page, "c3");
  await press(page, "Resign");
  await reads(page, "#notice-list", /Allow lasting storage/);
  await page.evaluate("answer(false)");
  await page.locator("#notices").waitFor({ state: "hidden" });
  await page.reload();
  await press(page, "New Game");
  await play(page, "c3");
  await press(page, "Resign");
  assert.equal(await page.evaluate("window.asked"), undefined);
});

test("a worker that is slow to load gets a notice, and is still waited for", async () => {
  const context = await newContext({ serviceWorkers: "block" });
  await context.clock.install();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(/boot-worker\.js\?search/, (route) => released.then(() => route.continue()));
  const page = await openIn(context, await siteUrl("players=2&chat=off"));
  await page.clock.fastForward(15_000);
  await button(page, "Try again").waitFor();
  release();
  await page.locator("html[data-loaded]").waitFor({ state: "attached" });
  assert.ok(await page.locator("#notices").isHidden());
});

test("Try again does not wait behind a worker's download that has stalled", async () => {
  const [host, context] = [await serve(), await newContext({ serviceWorkers: "block" })];
  await context.clock.install();
  host.intercept = (path) => path.endsWith("/boot-worker.js");
  const page = await openIn(context, `${host.url}?level=easy&first=computer&chat=off`);
  await page.clock.fastForward(15_000);
  host.intercept = undefined;
  await page.locator("#retry").click();
  assert.equal((await reads(page, "#status", /Your turn|cannot move/))[0], "Your turn");
});
