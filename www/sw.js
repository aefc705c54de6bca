// Keeps whole builds of Parlour for use offline. docs/manual/publishing.md tells how updates work.

const sw = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const SCOPE = sw.registration.scope;
const PAGE = "index.html";
/**
 * Begins the name of each of our caches, and of the lock that a page holds on it. No address has
 * a space in it, so this matches nothing of another Parlour, even one in a folder below.
 */
const OURS = `parlour ${SCOPE} `;
/** What the game cannot do without. A host may lack any of `BUILD.extras`. */
const NEEDED = [PAGE, ...Object.keys(BUILD.digests)];
/** How long the network may be silent, in milliseconds. Until we give up, no update can start. */
const SILENCE = 20_000;

/** Aborts requests once the network has been silent for too long. A slow one may take its time. */
class Watchdog {
  #controller = new AbortController();
  #timer = 0;
  signal = this.#controller.signal;

  constructor() {
    this.restart();
  }

  restart() {
    this.stop();
    this.#timer = setTimeout(() => this.abort(), SILENCE);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  abort() {
    this.stop();
    this.#controller.abort();
  }
}

/**
 * Whether `body` is this build's file. The page need only be whole and name this build, since
 * many hosts add to the pages they serve.
 * @param {string} path
 * @param {ArrayBuffer} body
 */
async function isGenuine(path, body) {
  if (path === PAGE) {
    const text = new TextDecoder().decode(body);
    return text.includes(`${BUILD.name}/`) && text.includes("</html>");
  }
  if (BUILD.extras.includes(path)) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex === BUILD.digests[path];
}

/**
 * @param {Response} response
 * @param {Watchdog} watchdog
 */
async function bodyOf(response, watchdog) {
  const parts = [];
  const reader = response.body?.getReader();
  for (;;) {
    watchdog.restart();
    const part = await reader?.read();
    if (!part || part.done) return new Blob(parts).arrayBuffer();
    parts.push(part.value);
  }
}

/**
 * @param {string} path
 * @param {Watchdog} watchdog
 */
async function download(path, watchdog) {
  // The page has just put most files in the HTTP cache, so that is tried first.
  /** @type {RequestCache[]} */
  const modes = path in BUILD.digests ? ["default", "reload"] : ["reload"];
  for (const cache of modes) {
    // At a low priority, so that what the game asks for meanwhile goes first.
    const response = await fetch(SCOPE + path, { cache, priority: "low", signal: watchdog.signal });
    const body = await bodyOf(response, watchdog);
    if (!response.ok || !(await isGenuine(path, body))) continue;
    // A new response: a browser will not navigate to one that was redirected, nor store one that
    // has `Vary: *`.
    const headers = new Headers(response.headers);
    headers.delete("Vary");
    return new Response(body, { headers });
  }
  throw new Error(`${path} is missing, damaged or from another build`);
}

/** Stores the whole build, or fails and leaves the one before in charge. */
async function install() {
  // One for all, since a request may wait long in the queue behind others.
  const watchdog = new Watchdog();
  const responses = await Promise.all([
    ...NEEDED.map((path) => download(path, watchdog)),
    ...BUILD.extras.map((path) => download(path, watchdog).catch(() => undefined)),
  ]).finally(() => watchdog.abort());
  const cache = await caches.open(OURS + BUILD.name);
  const paths = [...NEEDED, ...BUILD.extras];
  await Promise.all(responses.map((response, i) => response && cache.put(SCOPE + paths[i], response)));
}

/**
 * @param {string} path
 * @param {string} build
 */
function storedFile(path, build) {
  const options = { cacheName: OURS + build, ignoreVary: true };
  return caches.match(SCOPE + path, options).catch(() => undefined);
}

/**
 * Answers from the cache of the build that `path` belongs to, which for a tab left open may be an
 * older one than this.
 * @param {Request} request
 * @param {string} path
 * @param {string} build
 */
async function answer(request, path, build) {
  const stored = await storedFile(path, build);
  if (stored) return stored;
  const watchdog = new Watchdog();
  return fetch(request, { signal: watchdog.signal }).finally(() => watchdog.stop());
}

/** Stores the build again if something else on this site has deleted any of it. */
async function repair() {
  const files = await Promise.all(NEEDED.map((path) => storedFile(path, BUILD.name)));
  if (files.includes(undefined)) await install();
}

/** Deletes our builds that no open page runs. */
async function tidy() {
  const names = await caches.keys();
  const { held = [] } = await navigator.locks.query();
  // A newer build has no page yet, and must not be taken for an old one.
  if (sw.registration.installing || sw.registration.waiting) return;
  const wanted = [OURS + BUILD.name, ...held.map((lock) => lock.name)];
  const unwanted = names.filter((name) => name.startsWith(OURS) && !wanted.includes(name));
  await Promise.all(unwanted.map((name) => caches.delete(name)));
}

sw.addEventListener("install", (event) => event.waitUntil(install()));
sw.addEventListener("activate", (event) => event.waitUntil(sw.clients.claim()));

sw.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).split(/[?#]/)[0] || PAGE;
  const isOwn = path === PAGE || BUILD.extras.includes(path);
  const build = isOwn ? BUILD.name : /^app-[0-9a-f]+(?=\/)/.exec(path)?.[0];
  if (build) event.respondWith(answer(request, path, build));
});

sw.addEventListener("message", (event) => {
  if (event.data === "name") event.ports[0].postMessage(BUILD.name);
  if (event.data === "take over") event.waitUntil(sw.skipWaiting());
  if (event.data === "tidy") event.waitUntil(Promise.allSettled([tidy(), repair()]));
});
