// Prints, as JSON, the scripts that each script in the given folders imports. `cycles/` reads it.

import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";

import ts from "typescript";

/**
 * @param {string} file
 * @returns {Record<string, string[]>} each file that it imports, with the name that it gives for it
 */
function importsOf(file) {
  const { importedFiles } = ts.preProcessFile(readFileSync(file, "utf8"), true, true);
  const names = importedFiles.map(({ fileName }) => fileName).filter((name) => name.startsWith("."));
  return Object.fromEntries(names.map((name) => [posix.join(posix.dirname(file), name), [`"${name}"`]]));
}

const scripts = process.argv.slice(2).flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".js"))
    .map((name) => posix.join(folder, name.replaceAll(sep, "/"))),
);
console.log(JSON.stringify(Object.fromEntries(scripts.map((file) => [file, importsOf(file)]))));
