// Two people in two browser profiles, who have nothing but each other's links.

import assert from "node:assert/strict";
import { test } from "node:test";

import jsQR from "jsqr";

import { newContext, open, openIn, siteUrl } from "./support/harness.js";
import { button, hinted, movesOf, phone, press, reads, sit, status, tap, type } from "./support/play.js";
import { save } from "./support/records.js";
import { readSite } from "./support/server.js";

const QUIET = { serviceWorkers: "block", reducedMotion: "reduce" };

/** Presses Send, gives a name if it is asked for, and gives the link. */
async function send(page, name) {
  await press(page, "Send");
  if (await page.getByLabel("Your name").isVisible()) await page.getByLabel("Your name").fill(name);
  await press(page, "Copy");
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await press(page, "Close");
  return link;
}

/** Opens a link in the tab that a person has, or in a new one, as a chat program may do either. */
async function follow(person, link, isInNewTab) {
  if (isInNewTab) {
    await person.page?.close();
    person.page = await openIn(person.context, link);
  } else {
    await person.page.goto(link);
  }
  await reads(person.page, "#status", /Your turn|win/);
}

const GAMES = [
  ["Pounce", "game=pounce", "a1 b3 a2 a2", /Bob wins by a pounce/],
  ["Pancet", "game=pancet", null, /win/],
  ["Pente", "game=pentet&size=19", "A1 N10 A3 L10 A5 M10 A7 O10", /Bob wins with five/],
  ["Swap2", "game=pentet&variant=swap2", "K10 L10 K11 add A1 A3 swap T19 resign", /by resignation/],
];

/** A whole game of Pancet, as its perfect player would have it. */
async function pancetMoves() {
  const page = await sit("game=pancet&players=2&first=you&seed=1");
  while (/turn/.test(await status(page))) await type(page, await hinted(page));
  return (await movesOf(page)).join(" ");
}

for (const [name, query, script, ending] of GAMES) {
  test(`a whole game of ${name} is played by links alone, and each side has the one same entry`, async () => {
    const moves = (script ?? (await pancetMoves())).split(" ");
    const people = [{ name: "Ann", context: await newContext(QUIET) }, { name: "Bob", context: await newContext(QUIET) }];
    const ann = (people[0].page = await openIn(people[0].context, await siteUrl(query)));
    await press(ann, "Play a friend");
    await ann.getByLabel("Your name").fill("Ann");
    await press(ann, "By link");
    for (let turn = 0; moves.length > 0; turn += 1) {
      const [mover, other] = [people[turn % 2], people[(turn + 1) % 2]];
      do {
        const move = moves.shift();
        await (move === "resign" ? press(mover.page, "Resign") : type(mover.page, move));
        assert.equal(await mover.page.locator("#note").textContent(), "", move);
      } while ((await status(mover.page)) === "Your turn");
      await follow(other, await send(mover.page, mover.name), turn % 4 === 0 || turn % 4 === 3);
      assert.ok(await other.page.locator("#notices").isHidden());
    }
    assert.match(await status(people[0].page), ending);

    const entries = [];
    for (const { page } of people) {
      const file = await save(page);
      await reads(page, "#library-count", /^1 game in the library$/);
      await reads(page, "#friend-scores", /(1 won, 0|0 won, 1) lost$/);
      entries.push([await page.locator("#record-list .summary").textContent(), file]);
    }
    assert.deepEqual(entries[0], entries[1]);
    assert.match(entries[0][0], /Ann v Bob|Bob v Ann/);
  });
}

test("from a first visit on a phone, an invitation is in the share sheet after three taps", async () => {
  const context = await newContext({ ...QUIET, ...phone() });
  await context.addInitScript(() => {
    navigator.share = async (data) => void (window.shared = { ...data, wasPrompted: navigator.userActivation.isActive });
  });
  const page = await openIn(context, await siteUrl());
  await button(page, "Play a friend").tap();
  await page.getByLabel("Your name").fill("Ann");
  await button(page, "By link").tap();
  await tap(page, "c3");
  await button(page, "Send").tap();
  await reads(page, "#status", /^Waiting for your friend$/);
  const { url, text, wasPrompted } = await page.evaluate("shared");
  assert.deepEqual([text, wasPrompted], ["Your move in Pounce, against Ann.", true]);
  await reads(await openIn(await newContext(QUIET), url), "#tip", /^Ann plays c3/);
});

test("with no share sheet the link is copied, and its QR code reads as the same link", async () => {
  const page = await open("game=pentet", { permissions: ["clipboard-read"], colorScheme: "dark", deviceScaleFactor: 2 });
  await press(page, "Play a friend");
  await page.getByLabel("Your name").fill("Zoë <b>");
  await press(page, "By link");
  await type(page, "A1");
  await press(page, "Send");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const { width, data } = await page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(picture.width, picture.width).getContext("2d");
    pen.drawImage(picture, 0, 0);
    return { width: picture.width, data: [...pen.getImageData(0, 0, picture.width, picture.width).data] };
  }, [...(await page.locator(".qr").screenshot())]);
  assert.equal(jsQR(Uint8ClampedArray.from(data), width, width)?.data, link);

  const friend = await openIn(await newContext(QUIET), link.slice(0, -20));
  await reads(friend, "#notices", /cut short/);
  await friend.goto(link);
  await reads(friend, "#tip", /^Zoë <b> plays A1/);
  assert.ok(await friend.locator("#notices").isHidden());
});

test("the page has a title, a description and a picture for a link's preview", async () => {
  const page = await open("");
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.ok((await content("title")) && (await content("description")));
  const picture = readSite().get(await content("image"));
  assert.deepEqual([picture.readUInt32BE(16), picture.readUInt32BE(20)], [1200, 630]);
});
