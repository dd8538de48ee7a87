// Where the present learner is in a course. An element's `data-course` lists its lessons.

import { completed } from "../storage/formats.js";
import { lessonProgress } from "../storage/progress.js";
import { followRenaming } from "../storage/renamed-lessons.js";

/** @typedef {{id: string, href: string, tasks: string[], steps: number, shortcut: boolean}} Listed */
/** @typedef {Listed & import("../storage/progress.js").Progress} Lesson */

/**
 * @param {HTMLElement} course
 * @returns {Lesson[]}
 */
export function lessonsOf(course) {
  /** @type {Listed[]} */
  const listed = JSON.parse(course.dataset.course ?? "");
  const ids = listed.map(({ id }) => id);
  for (const { id, tasks } of listed) followRenaming(id, tasks, ids);
  const progress = lessonProgress().read();
  return listed.map((lesson) => ({ ...lesson, ...completed(progress[lesson.id]) }));
}

/**
 * Returns the lesson last worked in or, once that is finished, the next unfinished one. Looking changes nothing.
 * @param {Lesson[]} lessons
 * @returns {Lesson | undefined} Nothing once the whole path is finished.
 */
export function placeIn(lessons) {
  const latest = lessons.reduce((best, lesson) => (lesson.worked > best.worked ? lesson : best));
  if (latest.worked && !latest.finished) return latest;
  const onward = [...lessons.slice(lessons.indexOf(latest)), ...lessons];
  const left = onward.filter(({ finished, shortcut }) => !finished && !shortcut);
  if (latest.worked) return left[0];
  // With no answer given yet, reading on is the only sign of where she is.
  return lessons.find(({ step }) => step > 1) ?? left[0];
}

/** @param {Lesson} lesson */
export function resumeAt({ href, step, steps }) {
  const within = Math.min(step, steps); // The lesson may have been shortened since.
  return within > 1 ? `${href}#step-${within}` : href;
}
