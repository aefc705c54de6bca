// A host page's side of the embed messages.

const parlour = () => /** @type {HTMLIFrameElement | null} */ (document.getElementById("parlour"));

/** @param {import("../embed.js").ToParlour} message */
function send(message) {
  const frame = parlour();
  frame?.contentWindow?.postMessage(message, new URL(frame.src).origin);
}

/** @param {import("../embed.js").FromParlour} message */
function describe(message) {
  if (message.type === "parlour:error") return `Refused: ${message.message}`;
  const standing = message.result ? `result: ${message.result}` : `turn: ${message.turn}`;
  return `${message.game}; moves: ${message.moves.join(" ") || "none"}; ${standing}`;
}

addEventListener("message", (event) => {
  // Any window can post to this one, so check who did.
  if (event.source !== parlour()?.contentWindow) return;
  const said = document.getElementById("said");
  if (said) said.textContent = describe(event.data);
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const fields = new FormData(form, event.submitter);
  if (form.id === "new") {
    const game = /** @type {import("../embed.js").Game} */ (fields.get("game"));
    send({ type: "parlour:new", game });
  } else {
    send({ type: "parlour:move", move: String(fields.get("move")) });
  }
});
