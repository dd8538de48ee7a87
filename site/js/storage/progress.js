// How far the present learner has got in each lesson. A lesson's id is `GAME/SLUG`, and steps count from 1.

import { completed } from "./formats.js";
import { learnerValue } from "./learners.js";
import { requestPersistence } from "./persistence.js";

/**
 * @typedef {object} Progress
 * @property {number} step Where the lesson resumes.
 * @property {string[]} solved The ids of tasks.
 * @property {boolean} finished For good, whatever tasks the lesson gains.
 * @property {number} time When it was last open, or 0.
 * @property {number} worked When a task was last answered or the lesson finished, or 0. Looking is not work.
 */
/** @typedef {Record<string, Partial<Progress>>} Stored */

/** @type {Stored | undefined} */
let unkept;

/** From now on this page starts from no progress and saves none, since a whole class's answers are nobody's. */
export function keepNothing() {
  unkept = {};
}

/** @returns {{read: () => Stored, update: (change: (data: Stored) => void) => unknown}} */
export function lessonProgress() {
  const data = unkept;
  if (data) return { read: () => data, update: (change) => change(data) };
  return learnerValue("lessons", () => /** @type {Stored} */ ({}));
}

/**
 * @param {string} ids All that count for one task, with spaces between.
 * @param {string[]} solved
 */
export const isSolved = (ids, solved) => ids.split(" ").some((id) => solved.includes(id));

/** @param {string} lesson */
export const progressIn = (lesson) => completed(lessonProgress().read()[lesson]);

/**
 * @param {string} lesson
 * @param {(progress: Progress) => void} change
 */
function save(lesson, change) {
  lessonProgress().update((lessons) => {
    const progress = { ...completed(lessons[lesson]), time: Date.now() };
    change(progress);
    lessons[lesson] = progress;
    if (progress.worked && !unkept) requestPersistence();
  });
}

let onShow = 0; // The step that this page shows, once it shows one.

/**
 * Going back does not move the place, since the browser's Back leaves a lesson by way of all its earlier steps.
 * @param {string} lesson
 * @param {number} step
 */
export function noteStep(lesson, step) {
  const before = onShow;
  onShow = step;
  save(lesson, (progress) => {
    const movesOn = before ? step > before : step > progress.step && !progress.finished;
    if (movesOn) progress.step = step;
  });
}

/**
 * Any answer, right or wrong, makes the step on show the learner's place in the course.
 * @param {string} lesson
 * @param {string} task
 * @param {boolean} right
 */
export function noteAnswer(lesson, task, right) {
  save(lesson, (progress) => {
    progress.worked = progress.time;
    progress.step = onShow || progress.step;
    if (right && !progress.solved.includes(task)) progress.solved.push(task);
  });
}

/**
 * Saves under its present id each task that was solved under an earlier one, which may not be listed for ever.
 * @param {string} lesson
 * @param {string[]} tasks For each, all the ids that count, the present one first.
 */
export function renewIds(lesson, tasks) {
  const { solved } = progressIn(lesson);
  const ids = tasks.filter((ids) => isSolved(ids, solved)).map((ids) => ids.split(" ")[0]);
  if (ids.every((id) => solved.includes(id))) return;
  save(lesson, (progress) => Object.assign(progress, { solved: [...new Set([...progress.solved, ...ids])] }));
}

/** @param {string} lesson */
export function noteFinished(lesson) {
  save(lesson, (progress) => Object.assign(progress, { finished: true, step: 1, worked: progress.time }));
}
