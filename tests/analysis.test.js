// The analysis board: variations, engine lines, pictures, links, and the review's helpers.

import assert from "node:assert/strict";
import { test } from "node:test";

import { faults } from "./support/axe.js";
import { newContext, openIn, ready, siteUrl, until } from "./support/harness.js";
import { button, click, colourAt, isGreen, isRed, loaded, movesOf, play, press, reads, settled, sit, status, tab, type } from "./support/play.js";
import { searches, searchWorkers } from "./support/search.js";

const GAME = "game=pentet&mode=analysis&moves=K10,L11,G10,M12,H10,N13,J10,O14,A1,P15";

/** The move list, with a `>` for each level of a variation. */
const outline = (page) =>
  page.locator("#moves > li:has(button)").evaluateAll((items) =>
    items
      .map((item) => {
        const moves = [...item.querySelectorAll("button")].map((move) => move.textContent.split(" ")[1]);
        return ">".repeat(item.dataset.depth ?? 0) + moves.join(",");
      })
      .join(" "),
  );

/** Pastes a record into the page, which opens it. */
const paste = (page, text) =>
  page.evaluate((record) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", record);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

test("trial moves become variations, and the game goes on as it was left", async () => {
  const page = await sit("level=perfect&moves=a1,b3");
  await press(page, "Study");
    await play(page, "d1 b5");
  assert.equal(await outline(page), "a1 b3 >d1,b5");
  await press(page, "Back to the game");
  assert.deepEqual([await movesOf(page), await status(page)], [["a1", "b3"], "Your turn"]);
  await play(page, "e1");
  await press(page, "Study");
  assert.match(await outline(page), /^a1 b3 e1 >d1,b5 \w\d$/);
});

test("the keys walk the tree, even after a move by mouse", async () => {
  const page = await sit("mode=analysis&moves=a1,b3,d1");
  await press(page, "Undo");
  await click(page, "e1");
  const after = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return (await movesOf(page)).join(" ");
  };
  assert.equal(await after("ArrowUp"), "a1 b3 d1");
  assert.equal(await after("ArrowDown"), "a1 b3 e1");
  assert.equal(await after("ArrowLeft"), "a1 b3");
  assert.equal(await page.locator(":focus").textContent(), "1… b3");
  assert.equal(await after("Home"), "");
  assert.equal(await after("End"), "a1 b3 d1");
  assert.equal(await after("ArrowDown", "Delete"), "a1 b3");
  assert.equal(await outline(page), "a1 b3 d1");
  assert.equal(await after("ArrowRight"), "a1 b3 d1");
  await press(page, "Undo delete");
  await press(page, "Promote");
  assert.equal(await outline(page), "a1 b3 e1 >d1");
});

test("names and comments stay text, and the whole tree survives a reload", async () => {
  const page = await sit("game=pentet");
  await paste(page, '[Player 1 Name "<i>Ann</i>"]\n[Player 2 Name "Bob"]\n\n1. K10 L9 2. N10 M9');
  await reads(page, "#status", /^<i>Ann<\/i> to move$/);
  await press(page, "1. K10");
  await play(page, "J9 G10");
  const comment = "a <img src=x> & b";
  await page.getByRole("textbox", { name: "Comment" }).pressSequentially(comment);
  await ready(await page.reload().then(() => page));
  assert.equal(await outline(page), "K10 L9 >J9,G10 N10 M9");
  assert.equal(await page.locator("#moves .comment").textContent(), comment);
  assert.equal(await page.getByRole("textbox", { name: "Comment" }).inputValue(), comment);
  assert.deepEqual([await status(page), await page.locator("#app i, #study img").count()], ["Bob to move", 0]);

  await press(page, "Play from here as Red");
  await play(page, "A1");
  assert.equal((await movesOf(page)).length, 5);
  assert.ok(isRed(await colourAt(page, "A1", [0.33, 0])) && isGreen(await colourAt(page, "K10", [0.33, 0])));
});

test("a line is previewed when pointed at or focused, and played when pressed", async () => {
  const page = await sit("mode=analysis&moves=a1,b3,d1,b5");
  await press(page, "Best moves");
  const [line, corner] = [button(page, "d4 wins in 9 moves"), () => colourAt(page, "d4", [-0.47, -0.34])];
  await line.waitFor();
  assert.ok(!isGreen(await corner()));
  await line.hover();
  assert.ok(isGreen(await corner()));
  await page.locator("#status").hover();
  assert.ok(!isGreen(await corner()));
  await line.focus();
  assert.ok(isGreen(await corner()));
  await page.keyboard.press("Enter");
  assert.deepEqual(await movesOf(page), ["a1", "b3", "d1", "b5", "d4"]);
  await page.keyboard.press("ArrowLeft");
  assert.equal((await movesOf(page)).length, 4);
});

test("the evaluation bar shows who is winning, and Numbers marks the moves", async () => {
  const page = await sit("mode=analysis&moves=a1,b3,d1,b5");
  const [bar, corner] = [() => colourAt(page, "e4", [0.72, 0]), () => colourAt(page, "a1", [-0.44, -0.34])];
  assert.ok(!isGreen(await bar()) && !isGreen(await corner()));
  await press(page, "Best moves");
  await until(async () => isGreen(await bar()));
  await type(page, "c1");
  await until(async () => isRed(await bar()));
  await press(page, "Numbers");
  assert.ok(isGreen(await corner()));
});

test("a board that is turned and mirrored is still clicked and keyed where it is seen, in every game", async () => {
  // After a turn and a mirror, each place has changed with its image in the diagonal from the top left.
  for (const [query, clicked, meant, above] of [
    ["game=pounce", "a2", "d5", "c5"],
    ["game=pentet&size=19", "B3", "R18", "Q18"],
    ["game=pancet&first=you", "B", "C", "D"],
  ]) {
    const page = await sit(`${query}&mode=analysis`);
    for (const name of ["Turn the board", "Mirror the board"]) await press(page, name);
    await click(page, clicked);
    assert.equal((await movesOf(page)).at(-1), meant);
    await page.locator("#board").press(query.includes("pancet") ? "ArrowDown" : "ArrowUp");
    await reads(page, "#announcer", new RegExp(`${above}, [^.]*$`));
  }
});

test("Save picture gives a PNG of the position, large even from a small window", async () => {
  const page = await sit("mode=analysis&moves=c3", { viewport: { width: 640, height: 480 } });
  for (const name of ["Menu", "Share"]) await press(page, name);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save picture")]);
  const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
  const [width, piece] = await page.evaluate(async (data) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(data)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    return [picture.width, [...pen.getImageData(picture.width * 0.545, picture.width / 2, 1, 1).data]];
  }, [...bytes]);
  assert.equal(download.suggestedFilename(), "pounce-move-1.png");
  assert.ok(width >= 800 && isGreen(piece), `${width} ${piece}`);
});

test("a position shared on the computer's turn opens there, and waits", async () => {
  const sharer = await sit("level=perfect&moves=a1,b3");
  await press(sharer, "Study");
  await press(sharer, "1. a1");
  await press(sharer, "Share");
  const page = await openIn(await newContext(), await sharer.locator("#link").inputValue());
  assert.deepEqual([await movesOf(page), await status(page)], [["a1"], "Red to move"]);
  await press(page, "Play from here as Green");
  await settled(page);
  assert.equal((await movesOf(page)).length, 2);
});

test("two people play by link, and each is told the other's last move", async () => {
  const ann = await sit("players=2&moves=a1,b3");
  await play(ann, "d1");
  await press(ann, "Send link");
  const bob = await openIn(await newContext(), await ann.locator("#link").inputValue());
  assert.equal(await bob.locator("#tip").textContent(), "Green plays d1. Move, then send the link back.");
  assert.equal(await status(bob), "Red’s turn");
});

test("a review starts a helper for each spare core, and ends them when it is done", async () => {
  const context = await newContext({ serviceWorkers: "block" });
  await context.addInitScript(() => {
    Object.defineProperties(navigator, { hardwareConcurrency: { value: 3 }, deviceMemory: { value: 8 } });
  });
  const page = await loaded(await openIn(context, await siteUrl(GAME)));
  await until(() => searchWorkers(page).length === 1);
  let started = 0;
  page.on("worker", (worker) => (started += searches(worker)));
  await tab(page, "Review");
  await reads(page, "#verdict", /lost the game at 5/);
  await until(() => searchWorkers(page).length === 1);
  assert.equal(started, 2);
  await tab(page, "Moves");
  assert.match(await outline(page), /A1\? >[FL]10 P15$/);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing on the analysis board, in ${colorScheme} colours`, async () => {
    const page = await sit("mode=analysis&moves=a1,b3,b1,b1", { colorScheme });
    await tab(page, "Review");
    await reads(page, "#verdict", /lost the game/);
    assert.deepEqual(await faults(page, "#study"), []);
    await tab(page, "Moves");
    await press(page, "2. b1?");
    await press(page, "Best moves");
    await reads(page, "#lines", /wins/);
    assert.deepEqual(await faults(page, "#study"), []);
  });
}
