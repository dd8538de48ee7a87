// The home page's pictures, each a move to play. The build has judged every piece: see pages/first_move.py.

import { all, announce, one, onPress, plain } from "../ui/dom.js";
import { setMood } from "../ui/faces.js";

/** @param {HTMLTemplateElement} template */
const copyOf = (template) => template.content.cloneNode(true);

/**
 * @param {HTMLElement} card
 * @param {HTMLElement} piece
 */
function play(card, piece) {
  const [table, speech] = [one(".first-move", card), one(".speech", card)];
  const right = "right" in piece.dataset;
  speech.replaceChildren(copyOf(one("template", piece)));
  announce(plain(speech));
  table.dataset.state = right ? "solved" : "wrong";
  setMood(one(".face", table), right ? "happy" : "surprised");
  for (const each of all("[data-piece]", table)) each.classList.toggle("refused", each === piece && !right);
  if (right) lay(card, piece);
}

/**
 * Puts the piece on the table, and leads on to the lessons.
 * @param {HTMLElement} card
 * @param {HTMLElement} piece
 */
function lay(card, piece) {
  const played = one(".played", card);
  played.replaceChildren(copyOf(one(".afterwards", card)));
  played.setAttribute("aria-label", plain(one(".speech", card)));
  one(".ways-in a", card).focus({ preventScroll: true });
  for (const each of all("[data-piece]", card)) each.toggleAttribute("disabled", true);
  piece.classList.add("gone");
}

for (const card of all(".game-card")) onPress(card, "[data-piece]", (piece) => play(card, piece));
