// What the benchmarks share.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const report = (name, figure) => console.log(`  ${name.padEnd(44)}${figure}`);

/** The size of a worker's WebAssembly memory, which never shrinks. */
export const memoryOf = (worker) => worker.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)");
