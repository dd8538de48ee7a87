// Practice in rounds of five: a row of marks, and the result. A round lasts as long as its tab.

import { learnerId } from "../storage/learners.js";
import { TabValue } from "../storage/tab-value.js";
import { all, announce, html, one, plain, words } from "../ui/dom.js";

/** @type {TabValue<boolean[]>} */
const kept = new TabValue(`round:${html.dataset.game}:${learnerId()}`);
const marks = all("#round i");
const result = /** @type {HTMLDialogElement} */ (one("#round-result"));
let results = kept.read()?.slice(0, marks.length) ?? [];

function show() {
  for (const [at, mark] of marks.entries()) mark.textContent = at < results.length ? (results[at] ? "○" : "△") : "";
  const counts = { n: results.length, of: marks.length, right: results.filter(Boolean).length };
  one("#round").setAttribute("aria-label", plain(words("puzzles.round-so-far", counts)));
  kept.write(results);
}

/** @param {boolean} right */
export function noteInRound(right) {
  if (results.length === marks.length) results = [];
  results.push(right);
  show();
}

/** Returns whether a round has ended, and its result is now on show. */
export function endRound() {
  if (results.length < marks.length) return false;
  const right = results.filter(Boolean).length;
  one(".score", result).replaceChildren(words("puzzles.round-result", { right, of: marks.length }));
  one(".signs", result).textContent = marks.map((mark) => mark.textContent).join(" ");
  result.classList.toggle("whole", right === marks.length);
  result.showModal();
  announce(plain(one(".score", result)));
  results = [];
  show();
  return true;
}

show();
