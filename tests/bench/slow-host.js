// A static host behind a slow line. The line is slowed here and not in the browser, so the workers
// and the service worker share it with the page.

import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

import { TYPES } from "../support/server.js";
import { pause } from "./measure.js";

/** How many bytes a download sends before the next has its turn. */
const PACKET = 4096;

/**
 * Serves `site` gzipped, to be cached for ten minutes as on GitHub Pages. Each answer waits for one
 * round trip, and all answers share the line's rate equally. Opening a connection costs nothing.
 * @param {Map<string, Buffer>} site
 * @param {{ bitsPerSecond: number, roundTripMillis: number }} line
 */
export async function serveSlowly(site, { bitsPerSecond, roundTripMillis }) {
  const files = new Map([...site].map(([name, body]) => [`/${name}`, gzipSync(body)]));
  /** When the line will have carried all that it has been given. */
  let freeAt = 0;

  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
    const body = files.get(path);
    await pause(roundTripMillis);
    if (!body) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip", "Content-Length": body.length, "Cache-Control": "max-age=600" });
    // An idle line saves nothing up. A busy one makes good a timer that fires late.
    freeAt = Math.max(freeAt, performance.now());
    for (let start = 0; start < body.length && !response.destroyed; start += PACKET) {
      const packet = body.subarray(start, start + PACKET);
      freeAt += (packet.length * 8000) / bitsPerSecond;
      if (freeAt > performance.now()) await pause(freeAt - performance.now());
      response.write(packet);
      host.sent += packet.length;
    }
    response.end();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));

  const host = {
    url: `http://127.0.0.1:${server.address().port}/`,
    /** The bytes of all files, and those sent so far. */
    size: [...files.values()].reduce((sum, body) => sum + body.length, 0),
    sent: 0,
    close: () => (server.close(), server.closeAllConnections()),
  };
  return host;
}
