// Whether cost follows the change, and not the history: the processor time of the same acts with
// little stored and with much. It is that of the tab's whole process, so the workers' counts too.

import { median, pause, report } from "./measure.js";

/**
 * @typedef {import("playwright-core").Page} Tab
 * @typedef {(query: string, prepare?: () => void, options?: object) => Promise<Tab>} Open
 */

const ROUNDS = 3;
/** Columns and rows that never touch, so that any order of their points is a legal game of Pente. */
const POINTS = [..."BDFHKMOQS"].flatMap((column) => [2, 4, 6, 8, 12, 14, 16, 18].map((row) => column + row));

const millis = (/** @type {number} */ time) => `${time.toFixed(1)} ms`;
const frame = (/** @type {Tab} */ tab) => tab.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
const press = (/** @type {Tab} */ tab, /** @type {string} */ name) => tab.getByRole("button", { name, exact: true }).click();

/**
 * Opens a tab in a fresh profile, once this item of `localStorage` is there.
 * @param {Open} open
 * @param {string} query
 * @param {{ key: string, format: string, version: number, data: object }} [item]
 */
async function openWith(open, query, item) {
  const tab = await open(query, undefined, { reducedMotion: "reduce" });
  if (item) {
    const { key, ...envelope } = item;
    await tab.evaluate(([key, text]) => localStorage.setItem(key, text), [key, JSON.stringify(envelope)]);
    await tab.reload();
  }
  await tab.locator("html[data-loaded]").waitFor({ state: "attached" });
  return tab;
}

/**
 * The processor time of `act`, and of all that it sets off, in milliseconds.
 * @param {Tab} tab
 * @param {() => Promise<unknown>} act
 */
async function processorTime(tab, act) {
  const session = await tab.context().newCDPSession(tab);
  await session.send("Performance.enable");
  const used = async () => 1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ProcessTime").value;
  const usedAtRest = async () => {
    for (let last = await used(), tries = 0; ; tries += 1) {
      await pause(150);
      const now = await used();
      if (now - last < 15 || tries === 100) return now;
      last = now;
    }
  };
  const start = await usedAtRest();
  await act();
  const end = await usedAtRest();
  await session.detach();
  return end - start;
}

/**
 * Reports the time of one act in each of two tabs, and their ratio. The tabs take turns.
 * @param {string} name
 * @param {Tab[]} tabs the one with little stored, then the one with much
 * @param {number} count how many acts are timed together
 * @param {(tab: Tab, index: number) => Promise<unknown>} act
 * @param {(tab: Tab) => Promise<unknown>} [prepare] done before each round, and not timed
 */
async function compare(name, tabs, count, act, prepare) {
  const times = tabs.map(() => []);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [which, tab] of tabs.entries()) {
      await prepare?.(tab);
      const time = await processorTime(tab, async () => {
        for (let index = 0; index < count; index += 1) await act(tab, index).then(() => frame(tab));
      });
      times[which].push(time / count);
    }
  }
  const [little, much] = times.map(median);
  report(name, `${millis(little)}, ${millis(much)}: ratio ${(much / little).toFixed(2)}`);
}

/** @param {Open} open */
async function results(open) {
  const tabs = [];
  for (const length of [0, 60_000]) {
    const games = Array.from({ length }, (_, id) => `${id.toString(16)} ${1.7e12 + id * 60_000} pentet naive ${"WL"[id % 2]}FA`);
    const item = { key: "parlour.score", format: "parlour-score", version: 2, data: { earlier: [], games } };
    tabs.push(await openWith(open, "game=pentet&level=naive&first=computer&seed=1", item));
  }
  if (!/30,?000 won/.test(await tabs[1].textContent("#tally"))) throw new Error("The results were not read.");
  const yourTurn = (/** @type {Tab} */ tab) =>
    tab.waitForFunction(() => document.getElementById("status").textContent === "Your turn", null, { polling: 100 });
  const move = async (/** @type {Tab} */ tab, /** @type {number} */ index) => {
    await tab.fill("#move", ["A1", "T19", "A19"][index]);
    await tab.press("#move", "Enter");
    await yourTurn(tab);
    if (await tab.inputValue("#move")) throw new Error(`The move was refused: ${await tab.textContent("#note")}`);
  };
  await compare("a move and its reply: 0, 60,000 results", tabs, 3, move, (tab) => press(tab, "New Game").then(() => yourTurn(tab)));
  for (const tab of tabs) await tab.context().close();
}

/**
 * A record of Pente with a main line of 40 moves, and variations of up to 10 that branch at random.
 * @param {number} size how many moves it has in all
 */
export function treeFile(size) {
  let state = 1;
  const pick = (list) => list[Math.floor(((state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32) * list.length)];
  const node = (move, parent) => ({ move, parent, depth: (parent?.depth ?? 0) + 1, children: [] });
  const root = node("K10");
  const forks = [];
  let count = 1;
  const grow = (last, length) => {
    const taken = new Set(last.children.map(({ move }) => move));
    for (let above = last; above; above = above.parent) taken.add(above.move);
    for (; length > 0 && count < size; length -= 1, count += 1) {
      // The first player's second stone must be far from the centre.
      const move = last.depth < 3 ? ["A1", "T19"][last.depth - 1] : pick(POINTS.filter((point) => !taken.has(point)));
      if (!move) return;
      if (!last.children.length && last.depth >= 3 && last.depth < 45) forks.push(last);
      taken.add(move);
      last = node(move, last);
      last.parent.children.push(last);
    }
  };
  grow(root, 39);
  while (count < size) grow(pick(forks), 10);
  const written = ({ move, depth }, opens) => (depth % 2 ? `${(depth + 1) / 2}. ` : opens ? `${depth / 2}... ` : "") + move;
  const after = ({ children: [next, ...others] }) =>
    next ? ` ${written(next)}${others.map((first) => `\n(${written(first, true)}${after(first)})`).join("")}${after(next)}` : "";
  return `[Game "Pente"]\n[Player 1 Name "Ann"]\n[Player 2 Name "Bob"]\n\n${written(root)}${after(root)}\n`;
}

/** @param {Open} open */
async function trees(open) {
  const tabs = [];
  let last;
  for (const size of [1000, 10_000, 100_000]) {
    const tab = await openWith(open, "game=pentet&players=2&seed=1");
    const file = await tab.evaluateHandle((text) => new File([text], "tree.pgn"), treeFile(size));
    const time = await processorTime(tab, async () => {
      await file.evaluate((file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(file);
        document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
      });
      await tab.waitForFunction(() => document.getElementById("comment"), null, { polling: 100 });
    });
    report(`opening a tree of ${size.toLocaleString("en")} moves`, millis(time) + (last ? `: ratio ${(time / last).toFixed(2)} to a tenth of it` : ""));
    last = time;
    if (size === 10_000) await tab.context().close();
    else tabs.push(tab);
  }
  await compare("a key in Comment: 1,000, 100,000 moves", tabs, 20, (tab) => tab.keyboard.press("a"), (tab) => tab.focus("#comment"));
  const step = (/** @type {Tab} */ tab, /** @type {number} */ index) => tab.keyboard.press(index < 10 ? "ArrowLeft" : "ArrowRight");
  await compare("a step: 1,000, 100,000 moves", tabs, 20, step, (tab) => tab.focus("#moves [aria-current=step]"));
  for (const tab of tabs) await tab.context().close();
}

/** @param {Open} open */
async function missedWins(open) {
  const packed = (/** @type {string} */ point) => point[0].toLowerCase() + String.fromCharCode(96 + Number(point.slice(1)));
  const ids = POINTS.flatMap((one) => POINTS.filter((other) => other !== one).map((other) => `pentet-kjaats${packed(one)}${packed(other)}`));
  const tabs = [];
  for (const count of [3, 3000]) {
    const wins = Object.fromEntries(ids.slice(0, count).map((id, index) => [id, { time: 1.7e12 + index, plies: 3 }]));
    const item = { key: "parlour.missed-wins", format: "parlour-missed-wins", version: 1, data: { wins } };
    const tab = await openWith(open, "game=pentet&mode=puzzle&seed=1", item);
    await tab.getByText(`Your missed wins (${count} to solve)`).waitFor({ state: "attached" });
    tabs.push(tab);
  }
  const skip = (/** @type {Tab} */ tab) => tab.evaluate(() => document.querySelector(".puzzle-actions button").click());
  await compare("Skip: 3, 3,000 missed wins", tabs, 10, skip);
  for (const tab of tabs) await tab.context().close();
}

/** @param {Open} open */
export async function history(open) {
  console.log("Cost and history");
  await results(open);
  await trees(open);
  await missedWins(open);
}
