// How far a learner has got with one piece of set work.

import { completed } from "../storage/formats.js";
import { learnerId, learners, prefixOf } from "../storage/learners.js";
import { StoredValue } from "../storage/store.js";
import { fingerprint } from "../ui/fingerprint.js";
import { BEGUN, DONE, HELPED, NOT_YET } from "./links.js";
import { lessonIdOf } from "./written.js";

/**
 * @param {string} id Of the work.
 * @returns {StoredValue<{code: string, marks: number[]}>}
 */
export const storedWork = (id, learner = learnerId()) =>
  new StoredValue(`${prefixOf(learner)}work:${id}`, () => ({ code: "", marks: /** @type {number[]} */ ([]) }));

/**
 * Returns an id that tells the present learner from any other in this work, and says nothing else about her.
 * @param {string} id Of the work.
 */
export function pupilId(id) {
  const mark = learners.read().list.find((one) => one.id === learnerId())?.mark;
  return mark ? fingerprint(mark + id) : "";
}

/**
 * Returns a mark for each item. A lesson's mark is the learner's own progress in it, whenever that was made.
 * @param {string} id
 * @param {string[]} items
 */
export function marksOf(id, items, learner = learnerId()) {
  const { marks } = storedWork(id, learner).read();
  /** @type {import("../storage/progress.js").Stored} */
  const lessons = new StoredValue(`${prefixOf(learner)}lessons`, () => ({})).read();
  return items.map((item, at) => {
    if (!/^[lw]:/.test(item)) return marks[at] ?? NOT_YET;
    const { finished, worked } = completed(lessons[lessonIdOf(item)]);
    return finished ? DONE : Math.min(worked, BEGUN);
  });
}

/**
 * A miss is kept, so that no reload makes a second try the first. Once a puzzle is done its mark stays.
 * @param {string} id
 * @param {number} at
 * @param {boolean} right
 */
export function notePuzzle(id, at, right) {
  storedWork(id).update(({ marks }) => {
    while (marks.length <= at) marks.push(NOT_YET);
    const ifRight = marks[at] === BEGUN ? HELPED : DONE;
    if (marks[at] < HELPED) marks[at] = right ? ifRight : BEGUN;
  });
}
