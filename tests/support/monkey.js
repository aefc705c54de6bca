// A seeded random user. It finds controls by their roles, so it also tries those it was never told of.

import { ready } from "./harness.js";
import { Work } from "./work.js";

const KEYS = [
  "Enter", "Space", "Escape", "Tab", "Shift+Tab", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown",
  "Home", "End", "Control+z", "Control+y", "r", "Delete",
];
const TEXTS = [
  "c3", "a1", "e2", "b4", "C", "D", "K10", "M12", "n10", "H8", "", "Z99", "-1", "2", "who is winning?",
  "my boat sank", "<b>é\u202e", "1. K10 L9 2. N10 J10", "x".repeat(1200),
];
const FILES = ["1. K10 L9 2. N10 J10 3. M10", '{"format":"parlour-pancet-memory"}', "\0\u00ff", ""];
const SIZES = [[320, 480], [390, 844], [844, 390], [400, 400], [640, 480], [1280, 720]];
const PRESSED = ["button", "tab", "checkbox", "radio", "switch", "menuitem", "treeitem", "slider"];
const TYPED_IN = ["textbox", "searchbox", "spinbutton"];

/** Runs in the page. It lets the test slow the page's workers down, and reach them. */
function watchWorkers() {
  window.workers = [];
  window.Worker = class extends Worker {
    #sent = Promise.resolve();

    constructor(...given) {
      super(...given);
      window.workers.push(this);
    }

    postMessage(...given) {
      const delay = () => window.lag && new Promise((wake) => setTimeout(wake, window.lag));
      this.#sent = this.#sent.then(delay).then(() => super.postMessage(...given));
    }
  };
}

/** Numbers from 0 up to 1, by a linear congruential generator. */
function generator(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

export class Monkey {
  /** What it has done, for the report of a failure. */
  deeds = [];
  /** The answers that the host is holding back. Each takes up one of the browser's few connections. */
  #stalled = [];

  constructor(page, host, seed) {
    Object.assign(this, { page, host, random: generator(seed), work: new Work(page) });
  }

  /** Call this before the page is opened. */
  async prepare() {
    await this.page.addInitScript(watchWorkers);
    await this.work.prepare();
    this.page.on("filechooser", (chooser) => {
      const file = { name: "file", mimeType: "text/plain", buffer: Buffer.from(this.file ?? "") };
      // The page may have been reloaded since it asked.
      chooser.setFiles(file).catch(() => {});
    });
  }

  pick = (list) => list[Math.floor(this.random() * list.length)];

  /** Does `act` to one of the controls with these roles that a person could reach, if there is one. */
  async withControl(roles, act) {
    const dialog = this.page.locator(":modal");
    const within = (await dialog.count()) ? dialog.last() : this.page;
    const controls = roles.map((role) => within.getByRole(role, { disabled: false })).reduce((all, more) => all.or(more));
    const control = this.pick(await controls.elementHandles());
    if (!control) return undefined;
    const name = await control.evaluate((it) => it.ariaLabel ?? it.labels?.[0]?.textContent ?? it.textContent);
    try {
      return `${await act(control, { force: true, timeout: 2000 })} “${name.trim()}”`;
    } catch (error) {
      // The game goes on meanwhile, and may take a control away.
      if (!/not attached|not visible|outside of the viewport|Timeout|not enabled/.test(error.message)) throw error;
      return `misses “${name.trim()}”`;
    }
  }

  press() {
    this.file = this.pick(FILES);
    const clickCount = this.pick([1, 1, 1, 1, 2]);
    return this.withControl(PRESSED, async (control, options) => {
      await control.click({ ...options, clickCount });
      return clickCount === 1 ? "clicks" : "double-clicks";
    });
  }

  choose() {
    return this.withControl(["combobox", "listbox"], async (control, options) => {
      const value = this.pick(await control.evaluate((list) => Array.from(list.options ?? [], (option) => option.value)));
      if (value !== undefined) await control.selectOption(value, options);
      return `chooses ${value} in`;
    });
  }

  type() {
    const text = this.pick(TEXTS);
    return this.withControl(TYPED_IN, async (control) => {
      await control.evaluate((field) => (field.focus(), field.select?.()));
      await this.page.keyboard.insertText(text);
      await this.page.keyboard.press("Enter");
      return `types ${JSON.stringify(text.slice(0, 24))} in`;
    });
  }

  /** Adds to the comment on the move shown, if the analysis board is three presses away at most. */
  async comment() {
    if (await this.page.locator(":modal").count()) return undefined;
    const box = this.page.getByRole("textbox", { name: "Comment", exact: true });
    for (const [role, name] of [["button", "Back to my game"], ["button", "Study"], ["tab", "Moves"]]) {
      const button = this.page.getByRole(role, { name, exact: true, disabled: false });
      if (!(await box.isVisible())) await button.evaluateAll(([it]) => (it?.click(), new Promise(requestAnimationFrame)));
    }
    if (!(await box.isVisible())) return undefined;
    const text = this.work.newComment();
    await box.evaluate((field) => (field.focus(), field.setSelectionRange(field.value.length, field.value.length)));
    await this.page.keyboard.insertText(` ${text}`);
    return `comments ${text}`;
  }

  /** Clicks the board, or now and then drags across it. */
  point() {
    const place = () => [this.random(), this.random()].map((part) => Number(part.toFixed(2)));
    const from = place();
    const to = this.random() < 0.15 ? place() : from;
    return this.withControl(["application"], async (board) => {
      await board.evaluate((it) => it.scrollIntoView({ block: "nearest" }));
      const { x, y, width, height } = (await board.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
      const { mouse } = this.page;
      for (const [[across, down], turn] of [[from, () => mouse.down()], [to, () => mouse.up()]]) {
        await mouse.move(x + across * width, y + down * height);
        await turn();
      }
      return `presses at ${from} and lets go at ${to} on`;
    });
  }

  async key() {
    const key = this.pick(KEYS);
    await this.page.keyboard.press(key);
    return `presses ${key}`;
  }

  async resize() {
    const [width, height] = this.pick(SIZES);
    await this.page.setViewportSize({ width, height });
    return `resizes to ${width}×${height}`;
  }

  /** Stalled downloads can hold all six of the browser's connections to the host. */
  #dropStalled() {
    for (const response of this.#stalled.splice(0)) response.destroy();
  }

  async reload() {
    this.#dropStalled();
    await this.page.reload();
    await ready(this.page);
    return "reloads";
  }

  /** Lets the worker run, and be downloaded, as it should. */
  async heal() {
    this.host.intercept = undefined;
    this.#dropStalled();
    await this.page.evaluate(() => (window.lag = 0));
  }

  async upsetWorker() {
    const fault = this.pick(["slow", "crashed", "silent", "crashed and missing", "crashed and stalled", "well"]);
    await this.heal();
    const isWorker = (path) => /worker[^/]*$/.test(path);
    if (fault.endsWith("missing")) this.host.intercept = (path, response) => isWorker(path) && response.writeHead(404).end();
    if (fault.endsWith("stalled")) this.host.intercept = (path, response) => isWorker(path) && this.#stalled.push(response);
    await this.page.evaluate((how) => {
      if (how === "slow") window.lag = 1500;
      if (how === "slow" || how === "well") return;
      for (const worker of window.workers.splice(0)) {
        worker.terminate();
        if (how !== "silent") worker.dispatchEvent(new ErrorEvent("error", { message: "crashed" }));
      }
    }, fault);
    return `has a worker that is ${fault}`;
  }

  /** Does one thing at random. */
  async act() {
    const weights = { press: 12, point: 10, key: 5, type: 5, comment: 3, choose: 4, resize: 1, reload: 1, upsetWorker: 2 };
    const deed = this.pick(Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));
    this.deeds.push(`begins to ${deed}`);
    const done = await this.work.watch(() => this[deed]());
    this.deeds.pop();
    if (done) this.deeds.push(done);
    else await this.act();
  }
}
