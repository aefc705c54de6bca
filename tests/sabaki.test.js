// Sabaki's parser, which shares no code with Parlour, reads what `parlour convert` writes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import sgf from "@sabaki/sgf";

import { command } from "./support/command.js";

const parlour = command();
const COLUMNS = "ABCDEFGHJKLMNOPQRSTUV";
const SHAPES = { ring: "CR", triangle: "TR", square: "SQ", cross: "MA" };
const GLYPHS = { "!": ["TE", "1"], "?": ["BM", "1"], "!!": ["TE", "2"], "??": ["BM", "2"], "!?": ["IT", ""], "?!": ["DO", ""] };

/** The games of a record, as Sabaki reads them once they are converted. */
function converted(input) {
  return sgf.parse(execFileSync(parlour, ["convert", "-", "--to", "sgf"], { input, encoding: "utf8" }));
}

/** A node's moves, set-up and marks, and those of all after it, with points named as in Pente. */
function outline({ data, children }, size) {
  const name = (point) => {
    const [x, y] = sgf.parseVertex(point);
    return COLUMNS[x] + (size - y);
  };
  const found = {};
  for (const [property, values] of Object.entries(data)) {
    if (["B", "W", "AB", "AW", ...Object.values(SHAPES)].includes(property)) found[property] = values.map(name).sort();
    else if (property === "AR") found.AR = values.map((value) => value.split(":").map(name).join(":"));
    else if (property === "LB") found.LB = values.map((value) => name(value.slice(0, 2)) + value.slice(2));
    else if (["PL", "C", "TE", "BM", "IT", "DO"].includes(property)) found[property] = values;
  }
  return { ...found, next: children.map((child) => outline(child, size)) };
}

/** A generator of numbers below a bound, which depends on `seed` alone. */
function random(seed) {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}

/** A record of a set-up position with marked moves, and the outline that it should have. */
function randomGame(below) {
  const [game, size] = [["Pente", 19], ["Pente", 21], ["Keryo-Pente", 19], ["Gomoku", 15]][below(4)];
  // Stones that do not touch neither capture nor make a line.
  const half = (size + 1) / 2;
  const free = Array.from({ length: half * half }, (_, at) => COLUMNS[2 * (at % half)] + (2 * Math.floor(at / half) + 1));
  const take = (count) => Array.from({ length: count }, () => free.splice(below(free.length), 1)[0]).sort();
  const colours = below(2) ? ["B", "W"] : ["W", "B"];
  const [own, other] = [take(1 + below(6)), take(1 + below(6))];
  const root = { [`A${colours[0]}`]: own, [`A${colours[1]}`]: other, PL: [colours[0]], next: [] };
  let text = `[Game "${game}"] [Size "${size}"] [Starter "${colours[0] === "B" ? "Green" : "Red"}"]\n`;
  text += `[StartPosition "${own.join("")}-${other.join("")}"]\n`;
  for (let [ply, last] = [0, root]; ply < 6; ply++) {
    const [[move], marked, [from, to]] = [take(1), take(2), take(2)];
    const [shape, shapeProperty] = Object.entries(SHAPES)[below(4)];
    const [sign, [glyphProperty, value]] = Object.entries(GLYPHS)[below(6)];
    text += `${move}${sign} {[%${shape} ${marked}] [%arrow ${from}:${to}] [%label ${to}:${ply}]}\n`;
    const marks = { [shapeProperty]: marked, [glyphProperty]: [value], AR: [`${from}:${to}`], LB: [`${to}:${ply}`] };
    last.next.push((last = { [colours[ply % 2]]: [move], ...marks, next: [] }));
  }
  return { text, size, root };
}

test("Sabaki reads the same moves, variations, comments and players", () => {
  const [root] = converted(`[White "Zoë [1]"] [Date "03/05/2024"] [Result "0-1"]
    1. K10 L9? {a\\b] c: 名前 [%label A1:x&#93;&#58;y]} (1... T19) 2. A1`);
  const { PB, DT, RE, SZ } = root.data;
  assert.deepEqual({ PB, DT, RE, SZ }, { PB: ["Zoë [1]"], DT: ["2024-03-05"], RE: ["W+"], SZ: ["19"] });
  const main = { W: ["L9"], BM: ["1"], LB: ["A1:x]:y"], C: ["a\\b] c: 名前"], next: [{ B: ["A1"], next: [] }] };
  assert.deepEqual(outline(root, 19), { next: [{ B: ["K10"], next: [main, { W: ["T19"], next: [] }] }] });
});

test("Sabaki reads the same set-up positions and marks, on each size of board", () => {
  const below = random(1);
  const games = Array.from({ length: 100 }, () => randomGame(below));
  const roots = converted(games.map(({ text }) => text).join("\n"));
  assert.deepEqual(
    roots.map((root) => ({ size: Number(root.data.SZ), root: outline(root, Number(root.data.SZ)) })),
    games.map(({ size, root }) => ({ size, root })),
  );
});

test("Sabaki reads Pounce as a board of five lines", () => {
  const [root] = converted('[Game "Pounce"] [StartPosition "c3-a2-b2"] c4 {[%ring e5]} a1');
  const next = [{ B: ["C4"], CR: ["E5"], next: [{ W: ["A1"], next: [] }] }];
  assert.deepEqual(outline(root, Number(root.data.SZ)), { AB: ["C3"], AW: ["A2"], PL: ["B"], next });
});
