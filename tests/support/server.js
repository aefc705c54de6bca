// A static host on loopback, which a test can redeploy, break and unplug.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = resolve(ROOT, process.env.PARLOUR_SITE ?? "dist");
/** The build that has the tests' own game in it: `cargo xtask dist --test-game`. */
export const TEST_GAME_SITE = resolve(ROOT, "target/test-game-site");
export const STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

export const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** A built site, as a Map from each file's path to its bytes. */
export function readSite(folder = SITE) {
  if (!statSync(join(folder, "index.html"), { throwIfNoEntry: false })) {
    throw new Error(`There is no site in ${folder}. Build it with: cargo xtask dist --quick`);
  }
  const names = readdirSync(folder, { recursive: true });
  return new Map(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name))]),
  );
}

/** Serves on a free port, and resolves to the port and a function that stops serving. */
async function listen(answer) {
  const server = createServer(answer);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { port: server.address().port, close };
}

/**
 * Serves `site` under `path`, with `headers` on every answer; `csp: null` sends no policy.
 * With `intercept` set to `(path, response, body) => boolean`, a test answers the requests for
 * which it returns true.
 */
export async function serve({ path = "/", site = readSite(), csp = STRICT_CSP, headers } = {}) {
  const files = new Map();
  const { port, close } = await listen((request, response) => {
    if (host.unplugged) return request.socket.destroy();
    const asked = request.url.split("?")[0];
    const name = asked.endsWith("/") ? `${asked}index.html` : asked;
    const body = files.get(name);
    host.requests.push(asked);
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "text/plain");
    response.setHeader("Cache-Control", "no-store");
    if (csp) response.setHeader("Content-Security-Policy", csp);
    for (const header of Object.entries(headers ?? {})) response.setHeader(...header);
    if (host.intercept?.(asked, response, body)) return;
    response.writeHead(body ? 200 : 404).end(body);
  });

  const deployed = new Map();
  const host = {
    url: `http://127.0.0.1:${port}${path}`,
    /** The paths asked for so far. */
    requests: [],
    /** While true, every connection is dropped, the service worker's too. */
    unplugged: false,
    intercept: undefined,
    /** Replaces the site under a path, or adds another. */
    deploy(next, under = path) {
      for (const name of deployed.get(under)?.keys() ?? []) files.delete(under + name);
      for (const [name, body] of next) files.set(under + name, body);
      deployed.set(under, next);
    },
    close,
  };
  host.deploy(site);
  return host;
}

/**
 * Serves one page from another site: to a browser, localhost and 127.0.0.1 are unrelated.
 * The page keeps the messages it gets in `window.messages`, as `{ frame, data }`, where `frame`
 * is the sender's index in `window.frames`.
 */
export async function serveHostPage(body) {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <script>
      window.messages = [];
      addEventListener("message", ({ source, data }) => {
        messages.push({ frame: Array.from(frames).indexOf(source), data });
      });
    </script>
    <body>${body}</body></html>`;
  const { port, close } = await listen((_, response) => {
    response.writeHead(200, { "Content-Type": TYPES[".html"] }).end(html);
  });
  return { url: `http://localhost:${port}/`, close };
}
