// Finds the native `parlour` command.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

import { ROOT } from "./server.js";

/** @returns {string} the program that `PARLOUR_COMMAND` names, or else a build of this checkout */
export function command() {
  if (process.env.PARLOUR_COMMAND) return resolve(process.env.PARLOUR_COMMAND);
  const args = ["build", "--quiet", "--package", "parlour", "--message-format=json-render-diagnostics"];
  const output = execFileSync("cargo", args, { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity });
  return output.trim().split("\n").map((line) => JSON.parse(line)).findLast((built) => built.executable).executable;
}
