// A host page's side of the embed messages.

/** @param {string} id */
const frame = (id) => /** @type {HTMLIFrameElement | null} */ (document.getElementById(id));

/**
 * @param {string} id the frame's
 * @param {import("../embed.js").ToParlour} message
 */
function send(id, message) {
  const to = frame(id);
  to?.contentWindow?.postMessage(message, new URL(to.src).origin);
}

/**
 * @param {string} id
 * @param {string} words
 */
function write(id, words) {
  document.getElementById(id)?.replaceChildren(words);
}

let hasSentRecord = false;

/** @param {import("../embed.js").FromParlour} message */
function describe(message) {
  if (message.type === "parlour:error") return `Refused: ${message.message}`;
  const standing = message.result ? `result: ${message.result}` : `turn: ${message.turn}`;
  return `${message.game}; moves: ${message.moves.join(" ") || "none"}; ${standing}`;
}

addEventListener("message", (event) => {
  // Any window can post to this one, so check who did.
  const isFrom = (/** @type {string} */ id) => event.source === frame(id)?.contentWindow;
  if (isFrom("parlour")) write("said", describe(event.data));
  if (isFrom("puzzle") && event.data.type === "parlour:solved") write("solved", "Solved. Well done!");
  // A frame's first message says that it is listening.
  if (isFrom("game") && !hasSentRecord) {
    hasSentRecord = true;
    send("game", { type: "parlour:open", record: document.getElementById("record")?.textContent ?? "" });
  }
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const fields = new FormData(form, event.submitter);
  if (form.id === "new") {
    const game = /** @type {import("../embed.js").Game} */ (fields.get("game"));
    send("parlour", { type: "parlour:new", game });
  } else {
    send("parlour", { type: "parlour:move", move: String(fields.get("move")) });
  }
});
