// Registers the service worker, and offers the player a newer build when there is one.

const button = /** @type {HTMLButtonElement} */ (document.getElementById("update"));

/** The folder that this page's code came from. `trunk serve` has none, and stays online only. */
const build = /\/(app-[0-9a-f]+)\/[^/]*$/.exec(import.meta.url)?.[1];
const scope = new URL("../", import.meta.url).href;

/** Reloads. Where nothing can be stored, the applet keeps its game on the button. */
function reload() {
  const { resume } = button.dataset;
  if (resume) {
    const address = new URL(location.href);
    address.search = resume;
    history.replaceState(history.state, "", address);
  }
  location.reload();
}

/**
 * Calls `check` at the moments when a deploy may matter. There is no timer, so an idle page does
 * no work.
 * @param {() => Promise<unknown>} check
 */
function whenWorthChecking(check) {
  // A check that fails, most often for want of a network, is made good by the next.
  const tryCheck = () => void (document.hidden || check().catch(() => {}));
  document.addEventListener("visibilitychange", tryCheck);
  addEventListener("online", tryCheck);
  addEventListener("parlour:worker-failed", tryCheck);
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<string>} the name of its build
 */
function buildOf(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => resolve(event.data);
    worker.postMessage("name", [port2]);
  });
}

/** @param {ServiceWorkerRegistration} registration */
function followServiceWorker(registration) {
  async function review() {
    // On a first visit the controller may belong to a site in a folder above.
    const inCharge = registration.active === navigator.serviceWorker.controller;
    const newest = registration.waiting ?? (inCharge ? registration.active : null);
    if (!newest) return;
    const isThisBuild = (await buildOf(newest)) === build;
    button.hidden = isThisBuild;
    // After a forced reload the page is ahead of its service worker, and has nothing to wait for.
    if (isThisBuild) registration.waiting?.postMessage("take over");
  }

  function watchInstall() {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed") review();
    });
  }

  registration.addEventListener("updatefound", watchInstall);
  button.addEventListener("click", () => {
    const worker = registration.waiting;
    // Another tab may have taken the update already.
    if (!worker) return reload();
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated") reload();
    });
    worker.postMessage("take over");
  });
  navigator.serviceWorker.addEventListener("controllerchange", review);
  whenWorthChecking(() => registration.update());
  watchInstall();
  review();
  registration.active?.postMessage("tidy");
}

/** Without a service worker, a new build shows only in the page that the host now serves. */
function followHost() {
  button.addEventListener("click", reload);
  whenWorthChecking(async () => {
    const response = await fetch(`${scope}index.html`, { cache: "no-cache" });
    const served = /\b(app-[0-9a-f]+)\/boot\.js/.exec(await response.text())?.[1];
    if (served) button.hidden = served === build;
  });
}

async function register() {
  // Held until the page closes, this keeps the build in the cache for the worker to restart from.
  await new Promise((held, refused) => {
    const hold = () => new Promise(() => held(undefined));
    navigator.locks.request(`parlour ${scope} ${build}`, { mode: "shared" }, hold).catch(refused);
  });
  return navigator.serviceWorker.register(`${scope}sw.js`, { updateViaCache: "none" });
}

// Browsers refuse a service worker over plain HTTP and wherever storage is denied.
if (build) register().then(followServiceWorker).catch(followHost);
