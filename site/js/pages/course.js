// Shows the present learner's progress on a list of lessons.

import { lessonProgress } from "../storage/progress.js";
import { all, one, words } from "../ui/dom.js";

/** @typedef {{id: string, href: string, tasks: string[]}} Listed */
/** @typedef {Listed & {step: number, finished: boolean, time: number, done: number}} Lesson */

export function showProgress() {
  const progress = lessonProgress().read();
  for (const course of all("[data-course]")) {
    /** @type {Listed[]} */
    const listed = JSON.parse(course.dataset.course ?? "");
    const lessons = listed.map((lesson) => {
      const { step = 1, solved = [], finished = false, time = 0 } = progress[lesson.id] ?? {};
      const done = lesson.tasks.filter((task) => solved.includes(task)).length;
      return { ...lesson, step, finished, time, done };
    });
    for (const row of all("[data-lesson]", course)) {
      const lesson = lessons.find(({ id }) => id === row.dataset.lesson);
      if (lesson) showRow(row, lesson);
    }
    if (lessons.length) showWayOn(one(".continue", course), lessons);
  }
}

/**
 * @param {HTMLElement} row
 * @param {Lesson} lesson
 */
function showRow(row, { finished, time, done, tasks }) {
  const label = one(".state", row);
  if (finished && done === tasks.length) {
    row.dataset.state = "done";
    label.replaceChildren(words("course.done"));
  } else if (time) {
    row.dataset.state = "begun";
    label.replaceChildren(words("course.begun", { done, tasks: tasks.length }));
  } else {
    row.dataset.state = "new";
    label.replaceChildren();
  }
}

/**
 * Points the link at the first unfinished lesson from the latest one on, or else at one with tasks left.
 * @param {HTMLAnchorElement} link
 * @param {Lesson[]} lessons
 */
function showWayOn(link, lessons) {
  const latest = lessons.reduce((best, lesson) => (lesson.time > best.time ? lesson : best));
  const later = [...lessons.slice(lessons.indexOf(latest)), ...lessons];
  const next = later.find(({ finished }) => !finished) ?? later.find(({ done, tasks }) => done < tasks.length);
  const { href, step, finished } = next ?? lessons[0];
  link.href = step > 1 && !finished ? `${href}#step-${step}` : href;
  const onceBegun = next ? "course.continue" : "course.again";
  link.replaceChildren(words(latest.time ? onceBegun : "course.start"));
}

// Also when Back brings the page out of the browser's cache.
addEventListener("pageshow", showProgress);
showProgress();
