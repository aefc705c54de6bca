import assert from "node:assert/strict";
import { test } from "node:test";

import { movesOf, play, press, reads, say, sit } from "./support/play.js";

const lines = (page) => page.getByRole("log").locator("p").allTextContents();
const box = (page) => page.getByRole("textbox", { name: "Message" });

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
  page.on("request", (request) => requests.push(request.url()));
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

test("the transcript keeps 500 lines, and follows them unless the reader has scrolled up", async () => {
  const page = await sit("");
  await box(page).evaluate((input) => {
    for (let line = 0; line < 260; line += 1) {
      input.value = `line ${line}`;
      input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    }
  });
  const kept = await lines(page);
  assert.deepEqual([kept.length, kept[0]], [500, "line 10"]);
  const log = page.getByRole("log");
  const unread = () => log.evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight);
  assert.ok((await unread()) < 2);
  await log.evaluate((log) => log.scrollBy(0, -1000));
  await say(page, "hello");
  assert.ok((await unread()) > 1000);
  await log.evaluate((log) => log.scrollTo(0, log.scrollHeight));
  await say(page, "hello again");
  assert.ok((await unread()) < 2);
});

test("she remarks now and then, unless remarks are off", async () => {
  const page = await sit("players=2");
  const remarksInTwelveGames = async () => {
    const before = (await lines(page)).length;
    await page.evaluate(() => {
      const input = document.getElementById("move");
      for (let game = 0; game < 12; game += 1) {
        for (input.value of ["a1", "a2", "a2"]) input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
        document.getElementById("new-game").click();
      }
    });
    return (await lines(page)).length - before;
  };
  const remarks = await remarksInTwelveGames();
  assert.ok(remarks > 0 && remarks <= 12, `${remarks}`);
  await press(page, "Settings");
  await page.getByLabel("Eliza remarks").uncheck();
  await press(page, "Close");
  assert.equal(await remarksInTwelveGames(), 0);
});
