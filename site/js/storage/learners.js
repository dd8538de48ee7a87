// The children who share this device. Each has shelves of their own, named `learner:ID:WHAT`.

import { isRecord, Shelf } from "./store.js";

/** @typedef {{id: string, name: string}} Learner */

/** @type {Shelf<{current: string, list: Learner[]}>} */
export const learners = new Shelf(
  "learners",
  () => ({ current: "1", list: [{ id: "1", name: "" }] }),
  (data) =>
    data.list.every((/** @type {any} */ one) => typeof one.id === "string" && typeof one.name === "string") &&
    data.list.some((/** @type {any} */ one) => one.id === data.current),
);

/** @param {string} id */
export const shelvesOf = (id) => `learner:${id}:`;

// Fixed while the page is open, so that a switch in another tab cannot credit the wrong child.
let own = shelvesOf(learners.read().current);

/** @param {string} id */
export function become(id) {
  learners.update((data) => {
    data.current = id;
  });
  own = shelvesOf(id);
}

/** @param {string} what */
export const ownName = (what) => own + what;

/**
 * A shelf of the present learner's. Export, import and reset cover all such shelves.
 * @template T
 * @param {string} what
 * @param {() => T} empty
 * @param {(data: any) => boolean} isSound
 */
export function ownShelf(what, empty, isSound) {
  return new Shelf(ownName(what), empty, isSound);
}

/** @typedef {{step: number, solved: string[], finished: boolean, time: number}} LessonProgress */

/**
 * By lesson id, which is `GAME/SLUG`.
 * @returns {Shelf<Record<string, LessonProgress>>}
 */
export function lessonProgress() {
  const isSound = (/** @type {any} */ data) =>
    isRecord(data) && Object.values(data).every((one) => Number.isInteger(one.step) && Array.isArray(one.solved));
  return ownShelf("lessons", () => ({}), isSound);
}
