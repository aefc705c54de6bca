// Starts the worker's WebAssembly.
//
// A rejected promise never reaches the page, so a failed download is reported as an error, which
// does. Otherwise the page would wait for ever.

importScripts("worker.js");
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch((error) => {
  setTimeout(() => {
    throw error;
  });
});
