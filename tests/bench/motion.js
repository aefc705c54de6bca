// The longest task while the board moves, on a phone's screen at a quarter of the processor's speed.

import { longestTask, pause, report } from "./measure.js";

const SLOWDOWN = 4;
const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/** A hundred stones with gaps between, so that none is captured and nobody wins. */
const CROWD = [..."BDFHKMOQSU"].flatMap((column) => [2, 4, 6, 8, 13, 15, 17, 19, 21, 10].map((row) => column + row));
const PENTET = `game=pentet&players=2&tournament=off&moves=L11,${CROWD}`;

/** A game's link, and moves from there: a capture and a win among them. */
const PLAYS = {
  Pounce: ["players=2&moves=a1,b3", ["d1", "c4", "d2", "d3", "d3"]],
  Pentet: [PENTET, ["B11", "A11", "C11", "D11", "T3"]],
  Pancet: ["game=pancet&players=2&first=you", ["D", "B", "C", "A"]],
};

async function slowPhone(open, query) {
  const tab = await open(query, undefined, PHONE);
  await tab.locator("html[data-loaded]").waitFor({ state: "attached" });
  // A touch, as before any move of a player's, so that there is sound too.
  await tab.locator("#turn").tap();
  await pause(1000);
  const session = await tab.context().newCDPSession(tab);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return [tab, session];
}

async function play(tab, moves) {
  for (const move of moves) {
    const left = await tab.evaluate(async (text) => {
      // In a task of its own, so that the driver's work is not counted as the page's.
      await new Promise((wake) => setTimeout(wake));
      const box = Object.assign(document.getElementById("move"), { value: text });
      box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      return box.value;
    }, move);
    if (left) throw new Error(`${move} was refused: ${await tab.locator("#note").textContent()}`);
    await pause(2000);
  }
}

async function step(tab) {
  for (const id of [...Array(10).fill("undo"), ...Array(10).fill("redo")]) {
    await tab.evaluate((name) => setTimeout(() => document.getElementById(name).click()), id);
    await pause(400);
  }
}

/** Two fingers go apart, then together until the board is whole, and apart again. */
async function pinch(session) {
  const touch = (type, gap) => {
    const touchPoints = gap ? [-1, 1].map((side, id) => ({ id, x: 180 + side * gap, y: 220 })) : [];
    return session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", 80);
  for (let step = 1; step <= 90; step += 1) await touch("touchMove", 80 + 55 * Math.sin(step / 10));
  await touch("touchEnd");
}

export async function motion(open) {
  console.log(`The longest task at 1/${SLOWDOWN} speed, at 360×740 with 3 device pixels to one`);
  for (const [name, [query, moves]] of Object.entries(PLAYS)) {
    const [tab] = await slowPhone(open, query);
    report(`${moves.length} moves of ${name}`, await longestTask(tab, () => play(tab, moves)));
    await tab.close();
  }
  const [studied] = await slowPhone(open, `${PENTET}&mode=analysis`);
  report("20 steps through a game of 101 stones", await longestTask(studied, () => step(studied)));
  await studied.close();
  const [tab, session] = await slowPhone(open, PENTET);
  report("pinching a board of 101 stones", await longestTask(tab, () => pinch(session)));
  await tab.close();
}
