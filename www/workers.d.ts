// What the build adds to the service worker.

/** Written at the top of `sw.js` by `cargo xtask dist`. Paths are relative to the page. */
declare const BUILD: {
  /** The folder that holds this build's code and styles. */
  name: string;
  /** The SHA-256 of each file in that folder, in hexadecimal. */
  digests: Record<string, string>;
  /** The manifest and the icons. */
  extras: string[];
};
