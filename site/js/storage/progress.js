// How far the present learner has got in each lesson. A lesson's id is `GAME/SLUG`, and steps count from 1.

import { ownShelf } from "./learners.js";
import { isRecord } from "./store.js";

/**
 * @typedef {object} Progress
 * @property {number} step Where the lesson resumes.
 * @property {string[]} solved The ids of tasks.
 * @property {boolean} finished For good, whatever tasks the lesson gains.
 * @property {number} time When it was last open, or 0.
 * @property {number} worked When a task was last answered or the lesson finished, or 0. Looking is not work.
 */
/** @typedef {Record<string, Partial<Progress>>} Stored */

/** @param {any} data */
export function isProgress(data) {
  const isSound = (/** @type {any} */ { step, solved, finished = false, time = 0, worked = 0 }) =>
    Number.isInteger(step) &&
    Array.isArray(solved) &&
    typeof finished === "boolean" &&
    [time, worked].every(Number.isFinite);
  return isRecord(data) && Object.values(data).every(isSound);
}

export const lessonProgress = () => ownShelf("lessons", () => /** @type {Stored} */ ({}), isProgress);

/**
 * Fills in what is not stored. The first release had no `worked`, and left a finished lesson at its last step.
 * @param {Partial<Progress>} [stored]
 * @returns {Progress}
 */
export function completed({ step = 1, solved = [], finished = false, time = 0, worked } = {}) {
  if (worked !== undefined) return { step, solved, finished, time, worked };
  return { step: finished ? 1 : step, solved, finished, time, worked: finished || solved.length ? time : 0 };
}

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

/** @param {string} lesson */
export function noteFinished(lesson) {
  save(lesson, (progress) => Object.assign(progress, { finished: true, step: 1, worked: progress.time }));
}
