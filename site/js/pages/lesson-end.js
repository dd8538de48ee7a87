// The screen after a lesson's last step: the stamp, or the way back to what was skipped.

import { learnerName } from "../storage/learners.js";
import { noteFinished, progressIn } from "../storage/progress.js";
import { all, announce, one, plain, words } from "../ui/dom.js";
import { loadMotion } from "../ui/task.js";

/** @param {string} lessonId */
function unsolvedIn(lessonId) {
  const { solved } = progressIn(lessonId);
  return all("[data-task]").filter(({ dataset }) => !solved.includes(dataset.task ?? ""));
}

/**
 * For a learner who has come as far as the last step.
 * @param {string} lessonId
 */
export function finishIfSolved(lessonId) {
  if (!unsolvedIn(lessonId).length) noteFinished(lessonId);
}

/**
 * @param {string} lessonId
 * @param {boolean} justReached As against a reload, which is no occasion.
 */
export async function showEnding(lessonId, justReached) {
  if (justReached || !progressIn(lessonId).finished) finishIfSolved(lessonId);
  const ending = one("#end");
  const { finished } = progressIn(lessonId);
  const unsolved = unsolvedIn(lessonId);
  const name = learnerName();
  const left = unsolved[0]?.matches("[data-game]") ? "game" : "tasks";
  ending.dataset.outcome = finished || !unsolved.length ? "finished" : left;
  one(".praise", ending).replaceChildren(name ? words("lesson.praise-name", { name }) : words("lesson.praise"));
  const count = new Set(unsolved.map(({ dataset }) => dataset.task)).size;
  one(".left", ending).replaceChildren(count === 1 ? words("lesson.one-left") : words("lesson.left", { n: count }));
  one("#resume").setAttribute("href", `#${unsolved[0]?.closest(".step")?.id ?? "step-1"}`);
  if (!justReached) return;
  const said = all(".verdict :is(p, h3)", ending).filter((part) => part.offsetParent);
  announce(said.map(plain).join(" "));
  const motion = finished ? await loadMotion() : undefined;
  if (ending.matches(".current")) motion?.celebrate(one(".finished", ending));
}
