// What the benchmarks share.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const pause = (millis) => new Promise((wake) => setTimeout(wake, millis));
export const report = (name, figure) => console.log(`  ${name.padEnd(48)}${figure}`);

/**
 * The size of a module's WebAssembly memory, which never shrinks.
 * @param {string} module the name of its script, such as `search`
 * @param {import("playwright-core").Worker} worker any of the site's, for its address
 * @param {import("playwright-core").Worker | import("playwright-core").Page} where the module runs
 */
export function memoryOf(module, worker, where = worker) {
  const size = async (url) => (await (await import(url)).default()).memory.buffer.byteLength;
  return where.evaluate(size, new URL(`${module}.js`, worker.url()).href);
}

/** The most processor time that one task of the main thread takes while `act` runs, from Chromium's trace. */
export async function longestTask(tab, act) {
  const browser = tab.context().browser();
  await browser.startTracing(tab, { categories: ["disabled-by-default-devtools.timeline", "blink.user_timing"] });
  await tab.evaluate(() => performance.mark("main thread"));
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === "main thread");
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && event.pid === pid && event.tid === tid && event.tdur);
  return `${(tasks.reduce((most, { tdur }) => Math.max(most, tdur), 0) / 1000).toFixed(1)} ms`;
}
