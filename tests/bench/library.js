// The library, with a file of real games repeated: `node tests/bench/library.js FILE [TIMES…]`.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";

import { launchChromium } from "../support/browsers.js";
import { serve } from "../support/server.js";
import { median, megabytes, memoryOf, report } from "./measure.js";

const [file, ...sizes] = process.argv.slice(2);
const games = readFileSync(file, "utf8");
const [host, browser] = await Promise.all([serve(), launchChromium()]);

/** Notes every task of 50 ms or more, and how long the worker takes over each list and look-up. */
function watch() {
  Object.assign(window, { longTasks: [], answers: [] });
  new PerformanceObserver((found) => window.longTasks.push(...found.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  window.Worker = class extends Worker {
    /** Lists and look-ups that have no answer yet, oldest first, as the worker answers them. */
    #waiting = [];

    constructor(script, options) {
      super(script, options);
      this.addEventListener("message", ({ data }) => {
        if (!(data[0].Reply?.Listed ?? data[0].Reply?.Explored)) return;
        const { asked, answers } = this.#waiting.shift();
        // The frame after the answer shows it.
        requestAnimationFrame(() => answers.push(performance.now() - asked));
      });
    }

    postMessage(message) {
      // Each act has its own `answers`, so a late answer does not count for the next act.
      if (message[0].List ?? message[0].Explore) this.#waiting.push({ asked: performance.now(), answers: window.answers });
      super.postMessage(message);
    }
  };
}

const until = (tab, id, pattern) =>
  tab.waitForFunction(([id, pattern]) => pattern.test(document.getElementById(id).textContent), [id, pattern], { polling: 100 });

async function seconds(act) {
  const start = performance.now();
  await act();
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

/** Does each act, and reports the time from its order to the frame that shows the answer. */
async function answers(tab, name, acts) {
  const times = [];
  for (const act of acts) {
    await tab.evaluate("answers = []");
    await act();
    await tab.waitForFunction(() => window.answers.length > 0);
    times.push(await tab.evaluate("answers[0]"));
  }
  report(name, `median ${median(times).toFixed(0)} ms, longest ${Math.max(...times).toFixed(0)} ms`);
}

async function run(times) {
  const tab = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  tab.setDefaultTimeout(600_000);
  await tab.addInitScript(watch);
  const arrive = async () => {
    await tab.goto(`${host.url}?game=pentet&size=19&players=2&moves=K10&mode=analysis`);
    await tab.locator("html[data-loaded]").waitFor({ state: "attached" });
  };
  await arrive();
  await tab.evaluate(([text, times]) => {
    window.dropped = new DataTransfer();
    window.dropped.items.add(new File(Array(times).fill(new Blob([text])), "games.pgn"));
  }, [games, times]);
  await tab.waitForTimeout(1000);
  const took = await seconds(async () => {
    await tab.evaluate(() => {
      window.longTasks = [];
      document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer: window.dropped }));
    });
    await until(tab, "record-summary", /^[\d,]+ games/);
  });
  console.log(await tab.locator("#record-summary").textContent());
  report("import", took);
  report("tasks of 50 ms or more in the page meanwhile", JSON.stringify(await tab.evaluate("longTasks")));
  const worker = tab.workers().find((each) => each.url().includes("?library"));
  report("the worker's memory", megabytes(await memoryOf("library", worker)));

  report("loading it on the next visit", await seconds(async () => {
    await arrive();
    await tab.click("#games-button");
    await until(tab, "library-count", /^[\d,]+ games in the library$/);
  }));
  await tab.getByText("Filters", { exact: true }).click();
  const fields = [["player", "player1"], ["player", "ayer"], ["lowest", "1800"], ["player", ""], ["shortest", "30"], ["lowest", ""], ["shortest", ""]];
  await answers(tab, "a filter", fields.map(([field, text]) => () => tab.fill(`#filter-${field}`, text)));
  await tab.click("#records [data-closes]");
  await tab.getByRole("tab", { name: "Explorer" }).click();
  const follow = () => tab.click("#explorer[aria-busy=false] .played button:enabled");
  await answers(tab, "a look-up", Array(8).fill(follow));
  await tab.context().close();
}

try {
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}`);
  for (const times of sizes.length > 0 ? sizes.map(Number) : [1, 10]) await run(times);
} finally {
  await browser.close();
  host.close();
}
