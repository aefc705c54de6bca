// Records for the browser tests, and the ways in which a player brings them.

import { deflateRawSync } from "node:zlib";

import { downloaded, press, upload } from "./play.js";

export const record = (name, moves) => `[Game "Pente"]\r\n[Player 1 Name "${name}"]\r\n\r\n${moves}\r\n\r\n`;

/** A record as `#record=` holds it. */
export const packed = (text) => deflateRawSync(text).toString("base64url");

export async function pick(page, contents) {
  await press(page, "Games");
  await upload(page, "Open…", contents);
}

/** The text of the file that a button in Games saves. Games stays open. */
export async function save(page, name = "Save") {
  if (await page.locator("#records").isHidden()) await press(page, "Games");
  return downloaded(page, () => press(page, name));
}

export const showFilters = (page) => page.locator("#records").getByText("Filters", { exact: true }).click();

/** Opens the one game of Games whose row fits `pattern`. */
export async function openGame(page, pattern) {
  await press(page, "Games");
  await page.locator("#record-list[aria-busy=false] .game", { hasText: pattern }).click();
  await page.locator("#records").waitFor({ state: "hidden" });
}

/** Sends the page a drop or a paste: of text, or of files given by their texts, bytes or sizes. */
export function bring(page, kind, { text, fileOf, filesOf = [fileOf] }) {
  return page.evaluate(
    ([kind, text, filesOf]) => {
      const data = new DataTransfer();
      const file = (of, index) => new File([typeof of === "string" ? of : new Uint8Array(of)], `${index + 1}.pgn`);
      if (text) data.setData("text/plain", text);
      else for (const each of filesOf.map(file)) data.items.add(each);
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(kind === "drop" ? new DragEvent(kind, init) : new ClipboardEvent(kind, init));
    },
    [kind, text, filesOf],
  );
}
