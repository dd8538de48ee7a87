// Single keys that read a part of the table aloud. render/summary.py has the words, and says which key reads which.
// They work only while the focus is in a step, a puzzle or a game, so they never get in the way elsewhere.

import { all, announce } from "./dom.js";

const PLACES = ".step, #puzzle, .session";
const KEYS = ["L", "E", "T", "H", "S", "D"];
const FIELDS = "input:not([type=range], [type=checkbox], [type=radio]), textarea";

/**
 * Returns the sections of the table that is on show there, each after its heading.
 * @param {Element} place
 * @param {string} [key] Only those that this key reads.
 */
export function tableInWords(place, key) {
  const summary = summaryIn(place);
  const sections = summary ? all(key ? `[data-says="${key}"]` : "[data-says]", summary) : [];
  return sections.map((says) => `${says.previousElementSibling?.textContent}: ${says.textContent}`).join(" ");
}

/** @param {Element} place */
function summaryIn(place) {
  return all(".summary", place).find((summary) => summary.getClientRects().length > 0);
}

/**
 * Returns the letter on the key; or, where the layout or an input method gives no Latin letter, the one at that place.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  if (/^[ -~]$/.test(key)) return key.toUpperCase();
  return code.startsWith("Key") ? code.slice(3) : "";
}

addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.repeat) return;
  if (!(target instanceof Element) || target.matches(FIELDS)) return;
  // Between beats the focus is on a lesson's "Next".
  const place = target.closest(".pager") ? document.querySelector(".step.current") : target.closest(PLACES);
  const summary = place && summaryIn(place);
  if (!summary || !KEYS.includes(letterOf(event))) return;
  event.preventDefault();
  // A key with nothing to read here says which keys do have something.
  announce(tableInWords(place, letterOf(event)) || (summary.querySelector(".keys")?.textContent ?? ""));
});
