// Today's five on the puzzle page: a row of marks, and the card that ends them.

import { A_DAY, triedToday } from "../practice/days.js";
import { all, announce, one, plain, words } from "../ui/dom.js";
import { showRivals } from "../ui/rivals.js";
import { skillOf } from "./puzzle-bank.js";

/** @import { Try } from "../practice/days.js" */

export const card = /** @type {HTMLDialogElement} */ (one("#done-today"));

/** @param {Try[]} tries */
const todaysFive = (tries) => triedToday(tries, Date.now()).slice(0, A_DAY);

/** @param {Try[]} tries */
export function showMarks(tries) {
  const five = todaysFive(tries);
  for (const [at, mark] of all("#marks i").entries()) mark.dataset.right = String(five[at]?.right ?? "");
  const counts = { n: five.length, of: A_DAY, right: five.filter(({ right }) => right).length };
  one("#marks").setAttribute("aria-label", plain(words("puzzles.so-far", counts)));
}

/** @param {Try[]} tries */
export function showCard(tries) {
  const right = todaysFive(tries).filter((tried) => tried.right);
  const [hardest] = right.sort((a, b) => b.difficulty - a.difficulty);
  const score = hardest ? words("puzzles.solved", { right: right.length, of: A_DAY }) : words("puzzles.kept-going");
  one(".score", card).replaceChildren(score);
  for (const line of all("[data-skill]", card)) line.hidden = line.dataset.skill !== skillOf[hardest?.theme];
  one(".again", card).hidden = right.length === A_DAY;
  showRivals(card);
  card.showModal();
  announce([score, ...all("[data-skill]:not([hidden])", card)].map(plain).join(" "));
}
