// What the random user has typed and played, and has not itself replaced or deleted.

import { movesOf } from "./play.js";

/** The random user's comments look like this, and nothing else does. */
const COMMENT = /remark-\d+-end/g;
const commentsIn = (text) => text.match(COMMENT) ?? [];
const startsWith = (line, start) => start.every((move, ply) => line[ply] === move);

/** Runs in the page. It notes each change to Comment, each deletion, and each try at a move. */
function watchInput() {
  const note = (kind, facts) => (window.inputs ??= []).push({ kind, ...facts });
  const on = (type, listener) => window.addEventListener(type, (event) => event.target.closest && listener(event), true);
  const isLive = () => document.getElementById("board").classList.contains("live");
  let old = "";
  on("beforeinput", ({ target }) => (old = target.value));
  on("input", ({ target }) => target.id === "comment" && note("comment", { old, text: target.value }));
  on("pointerup", ({ target }) => target.id === "board" && isLive() && note("move"));
  on("keydown", ({ target, key }) => {
    if (key === "Delete" && target.closest("#moves")) note("delete moves");
    if (["Enter", " "].includes(key) && target.matches("#board, #move") && isLive()) note("move");
  });
  on("click", ({ target }) => {
    const button = target.closest("button");
    if (!/^Delete( them)?$/.test(button?.textContent.trim())) return;
    note(button.closest("#study") ? "delete moves" : "delete games");
  });
}

/** Whether a saved game's tree has these moves from its start. */
function hasLine({ moves, branches }, line) {
  const [words, parents] = [moves.split(" "), new Map(branches)];
  let reached = [0];
  for (const move of line) {
    reached = words.flatMap((word, index) => (word === move && reached.includes(parents.get(index + 1) ?? index) ? [index + 1] : []));
  }
  return reached.length > 0;
}

export class Work {
  /** @type {Set<string>} */
  comments = new Set();
  /** @type {{ game: string, moves: string[] }[]} */
  lines = [];
  #made = 0;

  constructor(page) {
    this.page = page;
  }

  /** Call this before the page is opened. */
  prepare = () => this.page.addInitScript(watchInput);

  /** A comment that has not been typed before. */
  newComment = () => `remark-${++this.#made}-end`;

  async #look() {
    const shown = await this.page.evaluate(async () => {
      await new Promise((drawn) => requestAnimationFrame(drawn));
      const list = document.getElementById("moves")?.textContent ?? "";
      return { game: document.documentElement.dataset.game, list, inputs: window.inputs?.splice(0) ?? [] };
    });
    return { ...shown, moves: await movesOf(this.page) };
  }

  /** Does `act`, and notes what it adds and removes. */
  async watch(act) {
    const before = await this.#look();
    const result = await act();
    const after = await this.#look();
    const { game, moves } = after;
    for (const { kind, old, text } of [...before.inputs, ...after.inputs]) {
      if (kind === "comment") {
        for (const comment of commentsIn(old)) this.comments.delete(comment);
        for (const comment of commentsIn(text)) this.comments.add(comment);
      } else if (kind === "move") {
        if (game === before.game && moves.length > before.moves.length && startsWith(moves, before.moves)) this.lines.push({ game, moves });
      } else if (kind === "delete moves") {
        for (const comment of commentsIn(before.list)) if (!after.list.includes(comment)) this.comments.delete(comment);
        const first = before.moves.slice(0, moves.length + 1);
        this.lines = this.lines.filter((line) => line.game !== game || !startsWith(line.moves, first));
      } else {
        // Which games were deleted cannot be seen from outside.
        [this.comments, this.lines] = [new Set(), []];
      }
    }
    return result;
  }

  /** The comments and lines that the text of a backup lacks. */
  missingFrom(backup) {
    const rounds = JSON.parse(backup).data.games.flatMap(({ copies }) => copies.map(({ round }) => round));
    const lines = this.lines.filter(({ game, moves }) => !rounds.some((round) => round.game === game && hasLine(round, moves)));
    return [...[...this.comments].filter((comment) => !backup.includes(comment)), ...lines.map(({ game, moves }) => `${game}: ${moves.join(" ")}`)];
  }
}
