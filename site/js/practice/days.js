// Days as the learner's calendar has them, and the five puzzles that each day brings.

/**
 * The first outcome of a puzzle on one day.
 * @typedef {object} Try
 * @property {number} time In milliseconds; 0 if an earlier release did not note it.
 * @property {string} id
 * @property {string} theme
 * @property {number} difficulty
 * @property {boolean} right
 */

export const A_DAY = 5; // Puzzles.

/** @param {number} time Returns a number that grows by one at each local midnight. */
export function dayOf(time) {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
}

/**
 * @template {{time: number}} T
 * @param {T[]} tries
 * @param {number} now
 */
export const triedToday = (tries, now) => tries.filter(({ time }) => dayOf(time) === dayOf(now));
