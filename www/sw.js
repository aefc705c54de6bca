// Keeps whole builds of Parlour for use offline. docs/publishing.md tells how updates work.

const sw = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const SCOPE = sw.registration.scope;
const PAGE = "index.html";
/**
 * Begins the name of each of our caches, and of the lock that a page holds on it. No address has
 * a space in it, so this matches nothing of another Parlour, even one in a folder below.
 */
const OURS = `parlour ${SCOPE} `;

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

/** @param {string} path */
async function download(path) {
  // The page has just put most files in the HTTP cache, so that is tried first.
  /** @type {RequestCache[]} */
  const modes = path in BUILD.digests ? ["default", "reload"] : ["reload"];
  for (const cache of modes) {
    const response = await fetch(SCOPE + path, { cache });
    const body = await response.arrayBuffer();
    // A new response, because a browser will not navigate to one that was redirected.
    if (response.ok && (await isGenuine(path, body))) return new Response(body, response);
  }
  throw new Error(`${path} is missing, damaged or from another build`);
}

/** Stores the whole build, or fails and leaves the one before in charge. */
async function install() {
  const paths = [PAGE, ...Object.keys(BUILD.digests), ...BUILD.extras];
  const responses = await Promise.all(paths.map(download));
  const cache = await caches.open(OURS + BUILD.name);
  await Promise.all(paths.map((path, i) => cache.put(SCOPE + path, responses[i])));
}

/**
 * Answers from the cache of the build that `path` belongs to, which for a tab left open may be an
 * older one than this.
 * @param {Request} request
 * @param {string} path
 * @param {string} build
 */
async function answer(request, path, build) {
  const options = { cacheName: OURS + build, ignoreVary: true };
  const stored = await caches.match(SCOPE + path, options).catch(() => undefined);
  return stored ?? fetch(request);
}

/** Stores the build again if something else on this site has cleared the caches. */
async function repair() {
  if (!(await caches.has(OURS + BUILD.name))) await install();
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
