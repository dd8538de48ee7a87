// Shows the present learner's progress on a list of lessons.

import { all, one, words } from "./dom.js";
import { lessonProgress } from "./learners.js";

export function showProgress() {
  const progress = lessonProgress().read();
  for (const course of all("[data-course]")) {
    /** @type {{id: string, href: string, title: string, tasks: string[]}[]} */
    const listed = JSON.parse(course.dataset.course ?? "");
    const lessons = listed.map((lesson) => {
      const { step = 1, solved = [], finished = false, time = 0 } = progress[lesson.id] ?? {};
      const done = lesson.tasks.filter((task) => solved.includes(task)).length;
      return { ...lesson, step, finished, time, done };
    });
    for (const row of all("[data-lesson]", course)) {
      const lesson = lessons.find(({ id }) => id === row.dataset.lesson);
      if (!lesson) continue;
      const { finished, time, done, tasks } = lesson;
      const state = finished && done === tasks.length ? "done" : time ? "begun" : "new";
      row.dataset.state = state;
      one(".state", row).replaceChildren(
        state === "new" ? "" : words(`course.${state}`, { done, tasks: tasks.length }),
      );
    }
    if (!lessons.length) continue;
    const latest = lessons.reduce((best, lesson) => (lesson.time > best.time ? lesson : best));
    const later = [...lessons.slice(lessons.indexOf(latest)), ...lessons];
    const next = later.find(({ finished }) => !finished) ?? later.find(({ done, tasks }) => done < tasks.length);
    const link = /** @type {HTMLAnchorElement} */ (one(".continue", course));
    const { href, step, finished } = next ?? lessons[0];
    link.href = step > 1 && !finished ? `${href}#step-${step}` : href;
    link.replaceChildren(words(!latest.time ? "course.start" : next ? "course.continue" : "course.again"));
  }
}

// Also when Back brings the page out of the browser's cache.
addEventListener("pageshow", showProgress);
showProgress();
