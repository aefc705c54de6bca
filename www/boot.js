// Starts the applet, or says why it cannot start.
//
// This is a classic script, in plain syntax, because it must run where modules do not: from
// file://, in a sandboxed frame, and in a browser too old for the rest.

(function () {
  "use strict";

  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const fault = /** @type {HTMLElement} */ (document.getElementById("fault"));

  const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];
  /** A module whose one type is a function that returns a 128-bit vector. */
  const SIMD_MODULE = EMPTY_MODULE.concat([1, 5, 1, 96, 0, 1, 123]);
  /**
   * The last things that Parlour needs to have come to Chrome and to Firefox. SIMD was the last to
   * come to Safari. So a browser with all three has the rest, module workers among it.
   */
  const NEWEST_STYLES = ["(height: 1dvh)", "selector(:has(a))"];
  const WORKER_FILES = ["boot-worker.js?search", "search.js", "search_bg.wasm"];

  /** @param {string} name */
  const address = (name) => new URL(name, here).href;

  /** @param {string} message */
  function explain(message) {
    fault.textContent = message;
    fault.hidden = false;
    document.documentElement.removeAttribute("data-ready");
    document.documentElement.setAttribute("data-fault", "");
  }

  /** @param {unknown} error */
  const cause = (error) => String(error instanceof Error ? error.message : error).split("\n")[0];

  /** @returns {string | undefined} what keeps Parlour from running here, if anything does */
  function obstacle() {
    if (location.protocol === "file:") {
      return (
        "Parlour cannot run from a file:// address, because browsers do not let such a page load " +
        "its code. Put this folder on a web server, or run “cargo xtask play” in the project."
      );
    }
    if (self.origin === "null") {
      return (
        "Parlour is in a sandbox that forbids the worker in which its opponents think. " +
        "The site’s owner can add allow-same-origin to the frame’s sandbox attribute."
      );
    }
    if (typeof WebAssembly !== "object") {
      return (
        "Parlour needs WebAssembly, which this browser lacks or has switched off. " +
        "Allow it for this site, or use another browser."
      );
    }
    try {
      new WebAssembly.Module(new Uint8Array(EMPTY_MODULE));
    } catch {
      return (
        "This page’s Content-Security-Policy forbids WebAssembly, which Parlour needs. " +
        "The site’s owner can add 'wasm-unsafe-eval' to its script-src."
      );
    }
    if (!WebAssembly.validate(new Uint8Array(SIMD_MODULE)) || !NEWEST_STYLES.every((style) => CSS.supports(style))) {
      return (
        "This browser is too old for Parlour, or has WebAssembly’s SIMD switched off. " +
        "Parlour needs Chrome 108, Firefox 121 or Safari 16.4, or later."
      );
    }
    return undefined;
  }

  /** Gives the frame the look that the address asks for, before the applet can. */
  function frameAsAsked() {
    const asked = new URLSearchParams(location.search.toLowerCase());
    const { dataset } = document.documentElement;
    const theme = asked.get("theme");
    if (theme === "light" || theme === "dark") dataset.theme = theme;
    if (["analysis", "lesson", "puzzle", "setup"].includes(asked.get("mode") ?? "")) dataset.layout = "side";
    if (asked.get("frame") === "board") dataset.layout = "board";
    if (asked.get("mode") === "view") dataset.layout = "reader";
    const hasChat = asked.get("chat") !== "off" && dataset.layout !== "board" && dataset.layout !== "reader";
    document.getElementById("chat")?.toggleAttribute("hidden", !hasChat);
  }

  /**
   * Downloads the search worker beside the applet. When the applet starts the worker, the browser
   * has these files in its cache. If this fails, the worker asks for them itself.
   */
  function prefetchWorker() {
    for (const name of WORKER_FILES) {
      fetch(address(name))
        .then((response) => response.blob())
        .catch(() => {});
    }
  }

  /** @returns {Promise<() => void>} a function that starts the applet */
  async function load() {
    const [applet, response] = await Promise.all([
      import(address("parlour-applet.js")),
      fetch(address("parlour-applet_bg.wasm")),
    ]);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    await applet.default({ module_or_path: response });
    return () => {
      applet.start(address("./"));
      loadScripts(applet.scriptsLoaded, 0);
    };
  }

  /**
   * Loads Help and the sounds. No game waits on them, so after a failure they are only tried again
   * at the player's next click.
   * @param {() => void} done
   * @param {number} failures
   */
  function loadScripts(done, failures) {
    // A browser remembers that an import failed, so each retry needs an address of its own.
    const query = failures ? `?retry=${failures}` : "";
    const retry = () => loadScripts(done, failures + 1);
    Promise.all([import(address(`help.js${query}`)), import(address(`sound.js${query}`))])
      .then(([help]) => help.update())
      .then(done, () => addEventListener("click", retry, { once: true, capture: true }));
  }

  /** @param {unknown} error */
  function crashed(error) {
    explain(`Parlour stopped on a fault of its own (${cause(error)}). Reload the page to go on.`);
  }

  /**
   * A Rust panic reaches JavaScript as a trap.
   * @param {unknown} error
   */
  function noticeTrap(error) {
    if (error instanceof WebAssembly.RuntimeError) crashed(error);
  }

  /** @param {unknown} error */
  function notDownloaded(error) {
    explain(
      `Parlour could not be downloaded (${cause(error)}). Check your connection and reload the page.`,
    );
  }

  const reason = obstacle();
  if (reason) {
    explain(reason);
    return;
  }
  addEventListener("error", ({ error, filename }) => {
    // A failed `unwrap_throw` is no trap, but an ordinary error from the applet's script.
    if (error && filename.startsWith(address("parlour-applet"))) crashed(error);
    else noticeTrap(error);
  });
  addEventListener("unhandledrejection", (event) => noticeTrap(event.reason));
  frameAsAsked();
  prefetchWorker();
  load()
    .then((start) => start(), notDownloaded)
    .catch(crashed)
    // Last, so that the game gets the network first; and even after a fault, which a newer build
    // may cure.
    .then(() => import(address("offline.js")))
    .catch((error) => console.warn("Parlour will not work offline:", error));
})();
