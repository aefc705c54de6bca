// What the benchmarks share.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const report = (name, figure) => console.log(`  ${name.padEnd(48)}${figure}`);

/** The size of the WebAssembly memory, which never shrinks, in a worker or else in its page. */
export function memoryOf(worker, where = worker) {
  const size = async (url) => (await (await import(url)).default()).memory.buffer.byteLength;
  return where.evaluate(size, new URL("parlour-wasm.js", worker.url()).href);
}
