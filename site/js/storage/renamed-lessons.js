// Progress is saved under a lesson's name. Once an author has renamed its file, it is known again by its tasks.

import { completed } from "./formats.js";
import { isSolved, lessonProgress } from "./progress.js";

/**
 * Gives a lesson what was solved of it under a name that the course no longer has. The old entry stays.
 * @param {string} lesson
 * @param {string[]} tasks For each of its tasks, all the ids that count, with spaces between.
 * @param {string[]} course The ids of all the game's lessons.
 */
export function followRenaming(lesson, tasks, course) {
  const stored = lessonProgress().read();
  const game = lesson.slice(0, lesson.indexOf("/") + 1);
  for (const name of Object.keys(stored).filter((id) => id.startsWith(game) && !course.includes(id))) {
    const [old, now] = [completed(stored[name]), completed(lessonProgress().read()[lesson])];
    const shared = tasks.filter((ids) => isSolved(ids, old.solved));
    if (shared.every((ids) => isSolved(ids, now.solved))) continue;
    const solved = [...new Set([...now.solved, ...shared.map((ids) => ids.split(" ")[0])])];
    // A lesson that merely has a task in common with one that is gone is not that lesson.
    const isTheSame = !now.worked && 2 * shared.length > old.solved.length;
    const finished = now.finished || (isTheSame && old.finished && 2 * shared.length > tasks.length);
    lessonProgress().update((lessons) => {
      lessons[lesson] = { ...(isTheSame ? old : now), solved, finished };
    });
  }
}
