// The page's own thread: its longest tasks, its rest, and its memory over many games.

import { megabytes, memoryOf, report } from "./measure.js";

const GAMES = 500;
const RECORD_BYTES = 37e6;

const pause = (millis) => new Promise((wake) => setTimeout(wake, millis));

/** The longest task of the main thread while `act` runs, from Chromium's trace. */
async function longestTask(tab, act) {
  const browser = tab.context().browser();
  await browser.startTracing(tab, { categories: ["disabled-by-default-devtools.timeline", "blink.user_timing"] });
  await tab.evaluate(() => performance.mark("main thread"));
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === "main thread");
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && event.pid === pid && event.tid === tid && event.dur);
  return `${(tasks.reduce((most, { dur }) => Math.max(most, dur), 0) / 1000).toFixed(1)} ms`;
}

function countCallbacks() {
  window.callbacks = 0;
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const call = window[name];
    window[name] = (act, ...rest) => call((...given) => ((window.callbacks += 1), act(...given)), ...rest);
  }
}

async function liveness(open) {
  const tab = await open("game=pentet&level=master&first=computer&seed=1", countCallbacks);
  const play = async () => {
    for (const move of ["M12", "J14", "P8"]) {
      await tab.fill("#move", move);
      await tab.press("#move", "Enter");
      await tab.fill("#message", "who is winning?");
      await tab.press("#message", "Enter");
      await tab.waitForFunction(() => !document.getElementById("status").textContent.includes("thinking"), null, { polling: 200 });
    }
  };
  report("longest task while Master thinks", await longestTask(tab, play));
  await pause(1500);
  const before = await tab.evaluate("callbacks");
  await pause(5000);
  report("frames and timers in 5 idle seconds", (await tab.evaluate("callbacks")) - before);

  await tab.evaluate((bytes) => {
    const moves = "K10 A1 N10 A3 L10 A5 O10 A7 T1 C1 T3 C3 T5 C5 T7 C7 T9 C9 T11 C11 T13 C13 T15 C15 P10 A9 M10";
    const headers = Array.from({ length: 14 }, (_, index) => `[Header${index} "some text here"]\r\n`).join("");
    const game = `[Game "Pente"]\r\n${headers}\r\n${moves} 1-0\r\n\r\n`;
    window.dropped = new DataTransfer();
    window.dropped.items.add(new File([game.repeat(bytes / game.length)], "games.pgn"));
  }, RECORD_BYTES);
  let millis;
  const read = async () => {
    const since = performance.now();
    await tab.evaluate(() => document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer: window.dropped })));
    await tab.waitForFunction(() => /^\d+ games$/.test(document.getElementById("record-summary").textContent), null, { polling: 100 });
    millis = performance.now() - since;
  };
  const longest = await longestTask(tab, read);
  report(`a record file of ${megabytes(RECORD_BYTES)}: time, longest task`, `${millis.toFixed(0)} ms, ${longest}`);
  await tab.close();
}

/** Takes the pauses out of play, and leaves the worker's watchdog alone. */
function hurry() {
  const wait = window.setTimeout;
  window.setTimeout = (act, millis) => wait(act, millis < 3000 && millis !== 1000 ? 0 : millis);
}

/** Has the computer play both sides of so many games, taking the three in turn. */
async function playGames(count) {
  const element = (id) => document.getElementById(id);
  for (let game = 0; game < count; game += 1) {
    element(`tab-${["pounce", "pentet", "pancet"][game % 3]}`).click();
    element("new-game").click();
    element("message").value = `this is game ${game}`;
    element("message").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    while (!element("turn").dataset.won) {
      element("ask-computer").click();
      await new Promise((wake) => setTimeout(wake, 1));
    }
  }
}

async function memory(open) {
  const tab = await open("game=pentet&level=smart&seed=1", hurry);
  await tab.emulateMedia({ reducedMotion: "reduce" });
  await tab.getByRole("button", { name: "Study" }).click();
  const session = await tab.context().newCDPSession(tab);
  const [worker] = tab.workers();
  for (let played = 100; played <= GAMES; played += 100) {
    await tab.evaluate(playGames, 100);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const applet = await memoryOf(worker, tab);
    const sizes = `applet ${megabytes(applet)}, worker ${megabytes(await memoryOf(worker))}, heap ${megabytes(usedSize)}`;
    report(`after ${played} games`, `${sizes}, ${nodes} nodes, ${jsEventListeners} listeners`);
  }
  await tab.close();
}

export async function page(open) {
  console.log("The page");
  await liveness(open);
  await memory(open);
}
