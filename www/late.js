// Loads the modules that the first screen does not need, and passes messages between them and the
// applet. Each is always called from a task or microtask of its own, so none finds the other busy.

/**
 * @typedef {{ situation(): string, request(json: string): void, backup(): string }} Host
 * @typedef {Host & { report(name: string, hasLoaded: boolean): void }} Applet
 * @typedef {{
 *   start?(host: Host): void,
 *   notify?(json: string): void,
 *   cue?(json: string): void,
 *   command?(name: string): void,
 * }} Exports
 * @typedef {object} Module
 * @property {Exports} [exports] its functions, once it has started
 * @property {number} attempts how often it has been asked for
 * @property {boolean} isLoading whether the latest attempt is still within its time
 * @property {string[]} news what has happened that it has not yet been told
 * @property {string[]} cues what the board has told it alone, and it has not yet heard
 * @property {string} [command] the last of its buttons to be pressed, until that is delivered
 */

/** How long a download may take before the player is told. It is still waited for. */
const LOADING_MILLIS = 15_000;
/**
 * The style sheets that a module has beside the one of its own name.
 * @type {Record<string, string[] | undefined>}
 */
const MORE_SHEETS = { library: ["rating"], learn: ["learner", "puzzles"] };
/** How much news is kept for a module that has not loaded. */
const MOST_NEWS = 200;

/**
 * A browser remembers that an import failed, so each retry needs an address of its own.
 * @param {string} file
 * @param {number} attempt
 */
const address = (file, attempt) => new URL(attempt > 1 ? `${file}?attempt=${attempt}` : file, import.meta.url).href;

/**
 * @param {string} href
 * @returns {Promise<void>}
 */
function linkStyleSheet(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = () => resolve();
    link.onerror = () => {
      link.remove();
      reject(new Error(`${href} did not load`));
    };
  });
}

/**
 * @param {string} name
 * @param {number} attempt
 * @returns {Promise<Exports>}
 */
async function download(name, attempt) {
  const [exports, response] = await Promise.all([
    import(address(`parlour-${name}.js`, attempt)),
    fetch(address(`parlour-${name}_bg.wasm`, attempt)),
    ...[name, ...(MORE_SHEETS[name] ?? [])].map((sheet) => linkStyleSheet(address(`${sheet}.css`, attempt))),
  ]);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  await exports.default({ module_or_path: response });
  return exports;
}

/** @param {Module} module */
function deliver(module) {
  const { exports, news, cues, command } = module;
  if (!exports) return;
  [module.news, module.cues, module.command] = [[], [], undefined];
  for (const json of news) exports.notify?.(json);
  for (const json of cues) exports.cue?.(json);
  if (command) exports.command?.(command);
}

export class LateModules {
  /** @param {Applet} applet */
  constructor(applet) {
    this.applet = applet;
    /** @type {Map<string, Module>} */
    this.modules = new Map();
    this.hasExtras = false;
    this.loadExtras(1);
  }

  /**
   * Loads the sounds and Help. No game waits on them, so after a failure they are only tried again
   * at the player's next click.
   * @param {number} attempt
   */
  async loadExtras(attempt) {
    try {
      const [help] = await Promise.all([
        import(address("help.js", attempt)),
        import(address("sound.js", attempt)),
        linkStyleSheet(address("help.css", attempt)),
      ]);
      await help.update();
      this.hasExtras = true;
      this.markLoaded();
    } catch {
      addEventListener("click", () => this.loadExtras(attempt + 1), { once: true, capture: true });
    }
  }

  markLoaded() {
    const haveLoaded = this.hasExtras && [...this.modules.values()].every((module) => module.exports);
    if (haveLoaded) document.documentElement.setAttribute("data-loaded", "");
  }

  /**
   * Loads a module, unless it has loaded or is on its way.
   * @param {string} name
   * @returns {Module}
   */
  load(name) {
    const module = this.modules.get(name) ?? { attempts: 0, isLoading: false, news: [], cues: [] };
    this.modules.set(name, module);
    if (module.exports || module.isLoading) return module;
    const attempt = ++module.attempts;
    const fail = () => {
      clearTimeout(timer);
      if (module.exports || module.attempts !== attempt) return;
      [module.isLoading, module.command] = [false, undefined];
      this.applet.report(name, false);
      // A deploy may have taken this build's files away: offline.js then offers the new one.
      dispatchEvent(new Event("parlour:worker-failed"));
    };
    const timer = setTimeout(fail, LOADING_MILLIS);
    module.isLoading = true;
    download(name, attempt).then((exports) => {
      clearTimeout(timer);
      if (!module.exports) this.start(name, module, exports);
    }, fail);
    return module;
  }

  /**
   * @param {string} name
   * @param {Module} module
   * @param {Exports} exports
   */
  start(name, module, exports) {
    const { situation, request, backup } = this.applet;
    module.exports = exports;
    exports.start?.({ situation, request, backup });
    this.applet.report(name, true);
    deliver(module);
    this.markLoaded();
  }

  /** @param {string} json */
  notify(json) {
    for (const module of this.modules.values()) {
      module.news = [...module.news, json].slice(-MOST_NEWS);
      queueMicrotask(() => deliver(module));
    }
  }

  /**
   * @param {string} name
   * @param {string} json
   */
  cue(name, json) {
    const module = this.load(name);
    module.cues.push(json);
    queueMicrotask(() => deliver(module));
  }

  /**
   * @param {string} name
   * @param {string} command
   */
  command(name, command) {
    const module = this.load(name);
    module.command = command;
    queueMicrotask(() => deliver(module));
  }
}
