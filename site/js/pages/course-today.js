// The one button for a learner who returns. It goes once today's five are done.

import { A_DAY, triedToday } from "../practice/days.js";
import { lessonProgress } from "../storage/progress.js";
import { triesIn } from "../storage/tries.js";
import { all } from "../ui/dom.js";

/**
 * Returns when she last worked at that game, or 0 if she has neither finished a lesson nor tried a puzzle.
 * @param {string} game
 */
function lastAt(game) {
  const lessons = Object.entries(lessonProgress().read()).filter(
    ([id, { finished }]) => finished && id.startsWith(`${game}/`),
  );
  const times = [...lessons.map(([, { worked, time }]) => worked ?? time), triesIn(game).at(-1)?.time];
  return Math.max(0, ...times.map((time) => (time === undefined ? 0 : time || 1)));
}

/** Shows the button of the game that she last worked at. Returns whether there is one. */
export function offerTodaysFive() {
  const buttons = all("[data-today]").map((button) => ({ button, time: lastAt(button.dataset.today ?? "") }));
  const [latest] = buttons.filter(({ time }) => time).sort((a, b) => b.time - a.time);
  const isDue = Boolean(latest) && triedToday(triesIn(latest.button.dataset.today ?? ""), Date.now()).length < A_DAY;
  for (const { button } of buttons) button.hidden = !isDue || button !== latest.button;
  for (const link of all(".continue")) link.classList.toggle("primary", !isDue);
  return isDue;
}
