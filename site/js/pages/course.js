// Shows the present learner's progress on a course's path, and points Continue at their place.

import { onLearnerChange, redrawForEachLearner } from "../storage/learners.js";
import { isSolved } from "../storage/progress.js";
import { all, one, words } from "../ui/dom.js";
import { setMood } from "../ui/faces.js";
import { lessonsOf, placeIn, resumeAt } from "./course-place.js";
import { offerTodaysFive } from "./course-today.js";

/** @import { Lesson } from "./course-place.js" */

const walker = /** @type {HTMLElement | null} */ (document.querySelector(".walker"));

function showProgress() {
  for (const course of all("[data-course]")) {
    const lessons = lessonsOf(course);
    if (!lessons.length) continue;
    const place = placeIn(lessons);
    showContinue(course, lessons, place);
    for (const row of all("[data-lesson]", course)) {
      const lesson = lessons.find(({ id }) => id === row.dataset.lesson);
      if (lesson) showLesson(row, lesson, lesson === place);
    }
    showStamps(course, lessons);
  }
  offerTodaysFive();
}

/**
 * @param {HTMLElement} course
 * @param {Lesson[]} lessons
 * @param {Lesson | undefined} place
 */
function showContinue(course, lessons, place) {
  const link = /** @type {HTMLAnchorElement} */ (one(".continue", course));
  const begun = lessons.some(({ worked, step }) => worked || step > 1);
  const onceBegun = place ? "course.continue" : "course.again";
  link.setAttribute("href", place ? resumeAt(place) : (lessons.find(({ shortcut }) => !shortcut)?.href ?? ""));
  one("span", link).replaceChildren(words(begun ? onceBegun : "site.learn"));
}

/**
 * @param {HTMLElement} row
 * @param {Lesson} lesson
 * @param {boolean} isHere
 */
function showLesson(row, lesson, isHere) {
  const { finished, time, tasks, solved } = lesson;
  const [link, label] = [one("a", row), one(".state", row)];
  const done = tasks.filter((ids) => isSolved(ids, solved)).length;
  if (finished) {
    row.dataset.state = "done";
    label.replaceChildren(words("course.done"));
  } else if (time) {
    row.dataset.state = "begun";
    label.replaceChildren(tasks.length ? words("course.begun", { done, tasks: tasks.length }) : words("course.opened"));
  } else {
    row.dataset.state = "new";
    label.replaceChildren();
  }
  row.style.setProperty("--solved", String(done / (tasks.length || 1)));
  link.setAttribute("href", resumeAt(lesson));
  if (isHere) link.setAttribute("aria-current", "step");
  else link.removeAttribute("aria-current");
  one(".here", row).hidden = !isHere;
  if (isHere && walker && !row.contains(walker)) one(".disc", row).append(walker);
  if (walker && row.contains(walker)) walker.hidden = !isHere;
}

/**
 * @param {HTMLElement} course
 * @param {Lesson[]} lessons
 */
function showStamps(course, lessons) {
  const onPath = lessons.filter(({ shortcut }) => !shortcut);
  const counts = { done: onPath.filter(({ finished }) => finished).length, lessons: onPath.length };
  course.querySelector(".stamps b")?.replaceChildren(words("course.stamps", counts));
  for (const chapter of all(".chapter", course)) {
    const isFinished = all("[data-lesson]", chapter).every((row) => row.dataset.state === "done");
    setMood(one("header .face", chapter), isFinished ? "happy" : "calm");
  }
}

/** Whoever comes up from a lesson sees that part of the path. After Back or a reload the browser knows better. */
function scrollToLessonLeft() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type !== "navigate") return;
  const left = all("[data-lesson] a").find((link) => {
    return /** @type {HTMLAnchorElement} */ (link).href.split("#")[0] === document.referrer.split("?")[0];
  });
  left?.scrollIntoView({ block: "center" });
}

redrawForEachLearner();
onLearnerChange(showProgress);
showProgress();
scrollToLessonLeft();
