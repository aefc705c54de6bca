import assert from "node:assert/strict";
import { test } from "node:test";

import { faults } from "./support/axe.js";
import { until } from "./support/harness.js";
import { answered, button, choose, downloaded, loaded, movesOf, phone, play, press, reads, say, sit, upload } from "./support/play.js";

const lines = (page) => answered(page).then(() => page.getByRole("log").locator("p").allTextContents());
const last = async (page) => (await lines(page)).at(-1);
const box = (page) => page.getByRole("textbox", { name: "Message" });

/** Plays twelve games of Pounce between two people. */
function playQuickGames(page) {
  return page.evaluate(() => {
    const input = document.getElementById("move");
    for (let game = 0; game < 12; game += 1) {
      for (input.value of ["a1", "a2", "a2"]) input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
      document.getElementById("new-game").click();
    }
  });
}

async function openEditor(page) {
  await press(page, "Settings");
  await press(page, "Eliza’s voice…");
  return page.getByRole("textbox", { name: "Script", exact: true });
}

test("Return sends a line and she replies, in every game; an empty line sends nothing", async () => {
  const page = await sit("");
  await say(page, "   ");
  assert.equal((await lines(page)).length, 1);
  for (const [name, rule] of [["Pounce", /queen/], ["Pentet", /capture/], ["Pancet", /clockwise/]]) {
    await page.getByRole("tab", { name }).click();
    await say(page, "What are the rules?");
    const [asked, reply] = (await lines(page)).slice(-2);
    assert.deepEqual([asked, reply.slice(0, 3), await box(page).inputValue()], ["What are the rules?", ">> ", ""]);
    assert.match(reply, rule);
  }
});

test("Return does not send while an input method is composing", async () => {
  const page = await sit("");
  const session = await page.context().newCDPSession(page);
  await box(page).focus();
  await session.send("Input.imeSetComposition", { text: "にほん", selectionStart: 3, selectionEnd: 3 });
  await page.keyboard.press("Enter");
  assert.equal((await lines(page)).length, 1);
  await session.send("Input.insertText", { text: "日本" });
  await page.keyboard.press("Enter");
  assert.match((await lines(page))[1], /日本/);
});

test("markup stays text, and nothing typed is stored or sent", async () => {
  const page = await sit("");
  const requests = [];
  await play(page, "c3");
  // Chromium asks for the icon again whenever the address changes.
  page.on("request", (request) => request.url().endsWith("/icons/icon.svg") || requests.push(request.url()));
  const line = "I want <img src=x onerror=alert(1)> crème 🍮";
  await say(page, line);
  const [asked, reply] = (await lines(page)).slice(-2);
  assert.deepEqual([asked, await page.locator("img").count(), requests], [line, 0, []]);
  assert.match(reply, /crème 🍮/);
  await press(page, "New Game");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])), /crème/);
});

test("a line over 1,000 characters is refused, and stays in the box", async () => {
  const page = await sit("");
  await say(page, "a".repeat(1001));
  await reads(page, "#chat-note", /1,?000/);
  assert.deepEqual([(await box(page).inputValue()).length, (await lines(page)).length], [1001, 1]);
  await say(page, "😀".repeat(1000));
  assert.deepEqual([await page.locator("#chat-note").textContent(), (await lines(page)).length], ["", 3]);
});

test("typing never triggers a game shortcut", async () => {
  const page = await sit("moves=a1,b3");
  await press(page, "Study");
  await box(page).pressSequentially("r c3");
  for (const key of ["ArrowLeft", "Home", "Control+z", "Enter"]) await box(page).press(key);
  assert.deepEqual(await movesOf(page), ["a1", "b3"]);
});

test("the transcript keeps 500 lines, and follows them unless the reader has scrolled up and not spoken", async () => {
  const page = await sit("players=2");
  await box(page).evaluate((input) => {
    for (let line = 0; line < 260; line += 1) {
      input.value = `line ${line}`;
      input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }
  });
  const kept = await lines(page);
  assert.deepEqual([kept.length, kept[0]], [500, "line 10"]);
  const log = page.getByRole("log");
  const unread = () => log.evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight);
  assert.ok((await unread()) < 2);
  await log.evaluate((log) => log.scrollBy(0, -1000));
  const before = (await lines(page)).length;
  const reply = await last(page);
  await playQuickGames(page);
  assert.deepEqual([(await lines(page)).length, (await last(page)) === reply], [before, false]);
  assert.ok((await unread()) > 1000, "a remark leaves the reader in place");
  await say(page, "hello");
  assert.ok((await unread()) < 2, "a reply is shown");
});

test("she remarks now and then, unless remarks are off", async () => {
  const page = await sit("players=2");
  const remarksInTwelveGames = async () => {
    const before = (await lines(page)).length;
    await playQuickGames(page);
    return (await lines(page)).length - before;
  };
  const remarks = await remarksInTwelveGames();
  assert.ok(remarks > 0 && remarks <= 12, `${remarks}`);
  await press(page, "Settings");
  await page.getByLabel("Eliza remarks").uncheck();
  await press(page, "Close");
  assert.equal(await remarksInTwelveGames(), 0);
});

test("the empty chat offers things to ask, and so does a question that she cannot place", async () => {
  const page = await sit("game=pentet");
  await press(page, "How do I win?");
  assert.equal((await lines(page))[1], "How do I win?");
  assert.match(await last(page), /five in line/);
  assert.equal(await button(page, "Any tips?").count(), 0);
  await say(page, "is capturing polite?");
  await press(page, "How do captures work?");
  assert.match(await last(page), /exactly two/);
});

test("on a phone her latest line is beside the board", async () => {
  const page = await sit("", phone());
  await say(page, "who are you");
  assert.equal(await page.locator("#latest").textContent(), await last(page));
  assert.ok(await page.locator("#latest").isVisible());
});

test("a game in which she gives away a forced win is one with help", async () => {
  const page = await sit("level=perfect&first=you");
  await play(page, "a1");
  await say(page, "who's winning");
  assert.ok(await button(page, "Tell me anyway").isVisible());
  assert.doesNotMatch(await last(page), /forced win/);
  // She can tell only once the worker has looked.
  await until(async () => (await say(page, "who's winning"), /I have a forced win/.test(await last(page))));
  await press(page, "Resign");
  await reads(page, "#tally", /0 won, 1 lost/);
  await page.locator("#score-button").click();
  await reads(page, "dialog:modal", /Perfect\s*0–0\s*0–1/);
});

test("any reply opens to show the keyword, the parts and the template that made it", async () => {
  const page = await sit("");
  for (const line of ["I like <b>otters</b>", "I like voles", "whose turn is it"]) await say(page, line);
  const reason = page.locator("#why-reason");
  await press(page, "Why did she say that?");
  assert.match(await reason.locator("tbody tr").first().textContent(), /^Whose turn is it\?whose turn\d+$/);
  await press(page, "Earlier reply");
  assert.match(await reason.textContent(), /Keyword I, rank 3.*Template: So you 3 4 \./);
  await press(page, "Close");
  await page.getByRole("log").getByText("best about").click();
  assert.match(await reason.textContent(), /Template: What do you like best about 4/);
  assert.deepEqual(await reason.locator("tbody td:last-child").allTextContents(), ["nothing", "you", "like", "<b>otters</b>"]);
});

test("the classic voice is kept, and answers harm plainly", async () => {
  const page = await sit("");
  await openEditor(page);
  await choose(page, "Voice", "Classic therapist");
  await page.reload();
  await loaded(page);
  await say(page, "I can't sleep");
  assert.deepEqual([(await lines(page)).length, await last(page)], [3, ">> WHAT HAPPENS WHEN YOU TRY TO SLEEP?"]);
  await say(page, "i want to die");
  assert.match(await last(page), /helpline/);
});

test("a script is opened, mended by its lines, tried, saved, spoken and kept", async () => {
  const page = await sit("");
  const script = await openEditor(page);
  await script.fill("(MINE)");
  await upload(page, "Open script…", Buffer.from("\xef\xbb\xbf(HI)\n\x81", "latin1"));
  await reads(page, "#script-note", /not opened: The text is in UTF-8, but line 2 is not valid UTF-8/);
  assert.equal(await script.inputValue(), "(MINE)");

  await upload(page, "Open script…", Buffer.from("\ufeff(AHOY)\r\n(THÉ ((0) (2)))\r\n(TEA (=CHAI))\r\n", "utf16le"));
  await reads(page, "#script-state", /2 faults/);
  await choose(page, "Voice", "My script");
  assert.equal(await page.getByRole("combobox", { name: "Voice" }).inputValue(), "parlour");
  await page.getByRole("button", { name: /^line 3: a link to “CHAI”/ }).click();
  await page.keyboard.insertText("(TEA (=THÉ))");
  await page.getByRole("button", { name: /^line 2: a reply names part/ }).click();
  await page.keyboard.insertText("(THÉ ((0) (POUR 1)))");
  await reads(page, "#script-state", /No faults/);

  await page.getByRole("textbox", { name: "Line to try" }).fill("more tea");
  await press(page, "Try it");
  await reads(page, "#trial-reply", />> POUR MORE TEA/);
  await reads(page, "#trial-reason", /Keyword TEA.*Keyword THÉ, rank 0 \(line 2\)/);
  assert.equal(await downloaded(page, () => press(page, "Save script")), "(AHOY)\n(THÉ ((0) (POUR 1)))\n(TEA (=THÉ))\n");
  await choose(page, "Voice", "My script");
  await press(page, "Put my text back");
  assert.equal(await script.inputValue(), "(MINE)");
  await press(page, "Close");
  await reads(page, "#transcript", />> AHOY>> MINE$/);

  await page.reload();
  await reads(page, "#transcript", /^>> MINE$/);
  assert.equal(await (await openEditor(page)).inputValue(), "(MINE)");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in the chat or its dialogs, in ${colorScheme} colours`, async () => {
    const page = await sit("", { colorScheme });
    const check = async (selector) => assert.deepEqual(await faults(page, selector), []);
    await check("#chat");
    await say(page, "my sister is tall");
    await check("#chat");
    await press(page, "Why did she say that?");
    await check("#why");
    await press(page, "Close");
    const script = await openEditor(page);
    await page.getByRole("textbox", { name: "Line to try" }).fill("my hat");
    await press(page, "Try it");
    await script.fill("(HI)\n(A (=B))");
    await reads(page, "#script-state", /1 fault/);
    await check("#script");
  });
}
