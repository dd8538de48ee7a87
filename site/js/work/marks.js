// How far the present learner has got with one piece of set work.

import { ownShelf } from "../storage/learners.js";
import { progressIn } from "../storage/progress.js";
import { isWorkDone } from "../storage/shelves.js";
import { html } from "../ui/dom.js";
import { BEGUN, DONE, HELPED, NOT_YET } from "./links.js";

/**
 * @param {string} id
 * @returns {import("../storage/store.js").Shelf<{code: string, marks: number[]}>}
 */
export const shelfOf = (id) => ownShelf(`work:${id}`, () => ({ code: "", marks: [] }), isWorkDone);

/**
 * A lesson's mark is the learner's own progress in it, whenever that was made.
 * @param {string} id
 * @param {string[]} items
 */
export function marksOf(id, items) {
  const { marks } = shelfOf(id).read();
  return items.map((item, at) => {
    if (!item.startsWith("l:")) return marks[at] ?? NOT_YET;
    const { finished, worked } = progressIn(`${html.dataset.game}/${item.slice(2)}`);
    return finished ? DONE : Math.min(worked, BEGUN);
  });
}

/**
 * A slip is kept, so that no reload makes a second try the first. Once a puzzle is done its mark stays.
 * @param {string} id
 * @param {number} at
 * @param {boolean} right
 */
export function notePuzzle(id, at, right) {
  shelfOf(id).update(({ marks }) => {
    while (marks.length <= at) marks.push(NOT_YET);
    const ifRight = marks[at] === BEGUN ? HELPED : DONE;
    if (marks[at] < HELPED) marks[at] = right ? ifRight : BEGUN;
  });
}
