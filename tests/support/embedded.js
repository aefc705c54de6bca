// Parlour in a frame on a page of its own origin. There it has storage, and its messages say what is
// on the board, so a test needs only what the manual promises.

import assert from "node:assert/strict";

import { newContext, serve, until } from "./harness.js";

/** @typedef {import("../../www/embed.d.ts").FromParlour} Message */

const HOST_PAGE = '<!doctype html><title>Host</title><iframe title="Parlour" width="1280" height="720"></iframe>';

class Embedded {
  /**
   * @param {import("playwright-core").Page} page the host page
   * @param {string} url the address of the site
   */
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.frame = page.frames()[1];
  }

  /** @returns {Promise<Message[]>} all that the frame has posted since it was last loaded */
  heard() {
    return this.page.evaluate(() => window.messages);
  }

  /** @returns {Promise<Message | undefined>} the latest `parlour:state` */
  async state() {
    return (await this.heard()).findLast(({ type }) => type === "parlour:state");
  }

  /**
   * Loads the site in the frame.
   * @param {string} query
   * @returns {Promise<Message>} the first state
   */
  async visit(query) {
    await this.frame.goto("about:blank");
    await this.page.evaluate(() => (window.messages = []));
    await this.frame.goto(`${this.url}?${query}`);
    return until(async () => (await this.heard())[0]);
  }

  /**
   * Waits until the latest state has these values, and returns it.
   * @param {Partial<Message>} wanted
   */
  async reaches(wanted) {
    let state;
    const part = () => Object.fromEntries(Object.keys(wanted).map((key) => [key, state?.[key]]));
    const isReached = async () => ((state = await this.state()), JSON.stringify(part()) === JSON.stringify(wanted));
    await until(isReached).catch(() => assert.deepEqual(part(), wanted));
    return state;
  }

  /**
   * @param {unknown} message
   * @returns {Promise<Message>} the next message that the frame posts
   */
  async ask(message) {
    const count = await this.page.evaluate((data) => (frames[0].postMessage(data, "*"), window.messages.length), message);
    return until(async () => (await this.heard())[count]);
  }

  /**
   * Checks that the lists with these names show these values.
   * @param {Record<string, string>} wanted
   */
  async shows(wanted) {
    const entry = async (name) => [name, await this.frame.getByRole("combobox", { name, exact: true, includeHidden: true }).inputValue()];
    assert.deepEqual(Object.fromEntries(await Promise.all(Object.keys(wanted).map(entry))), wanted);
  }
}

/**
 * A host page in a fresh profile, whose frame is still empty.
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function embedded(options) {
  const host = await serve({ path: "/parlour/" });
  host.deploy(new Map([["index.html", Buffer.from(HOST_PAGE)]]), "/");
  const viewport = { width: 1320, height: 760 };
  const page = await (await newContext({ serviceWorkers: "block", reducedMotion: "reduce", viewport, ...options })).newPage();
  await page.goto(new URL("/", host.url).href);
  await page.evaluate(() => addEventListener("message", ({ data }) => window.messages.push(data)));
  return new Embedded(page, host.url);
}

/**
 * A `parlour:state` message.
 * @param {string} game
 * @param {string} moves joined by spaces
 * @param {string | null} turn
 * @param {string | null} [result]
 */
export function state(game, moves, turn, result = null) {
  return { type: "parlour:state", game, moves: moves.split(" ").filter(Boolean), turn, result };
}
