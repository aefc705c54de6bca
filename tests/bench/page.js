// The page's own thread: its longest tasks, its rest, and its memory over many games.

import { searchWorkers } from "../support/search.js";
import { longestTask, megabytes, memoryOf, pause, report } from "./measure.js";

const GAMES = 500;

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
    element("study-button").click();
    while (!element("table").dataset.result) {
      [...element("study").querySelectorAll("button")].find((it) => it.textContent === "Computer plays").click();
      await new Promise((wake) => setTimeout(wake, 1));
    }
    document.querySelector("#way-out button").click();
  }
}

async function memory(open) {
  const tab = await open("game=pentet&level=smart&seed=1", hurry);
  await tab.emulateMedia({ reducedMotion: "reduce" });
  const session = await tab.context().newCDPSession(tab);
  const worker = searchWorkers(tab)[0];
  for (let played = 100; played <= GAMES; played += 100) {
    await tab.evaluate(playGames, 100);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const applet = await memoryOf("parlour-applet", worker, tab);
    const sizes = `applet ${megabytes(applet)}, worker ${megabytes(await memoryOf("search", worker))}, heap ${megabytes(usedSize)}`;
    report(`after ${played} games`, `${sizes}, ${nodes} nodes, ${jsEventListeners} listeners`);
  }
  await tab.close();
}

export async function page(open) {
  console.log("The page");
  await liveness(open);
  await memory(open);
}
