// Starts the worker that this script's query names: `boot-worker.js?search` runs `search.js`.
// Anything after an `&` only makes the address a new one.
//
// A rejected promise never reaches the page, so each is reported as an error, which does.
// Otherwise the page would wait for ever.

addEventListener("unhandledrejection", (event) => reportError(event.reason));

const program = new URL(`${location.search.slice(1).split("&")[0]}.js`, import.meta.url);
import(program.href).then((module) => module.default()).catch(reportError);
