// A skill over time, as a child is shown it: how much of the skill she could do, on some of the days that she practised.

import { dayOf } from "./days.js";
import { Ratings } from "./rating.js";

/** @import { Try } from "./days.js" */
/** @typedef {{time: number, share: number}} Height `share` is of the skill's puzzles that she would get right. */

export const MOST_DAYS = 7;

/**
 * Returns her first and her latest day with that skill, and days spread evenly between.
 * @param {{theme: string, difficulty: number}[]} puzzles All of one skill. Not empty.
 * @param {Record<string, string>} skillOf By theme.
 * @param {Try[]} tries The earliest first.
 * @returns {Height[]}
 */
export function growth(puzzles, skillOf, tries) {
  const ratings = new Ratings(skillOf);
  /** @type {Map<number, Height>} */
  const days = new Map();
  for (const tried of tries) {
    ratings.learn(tried);
    if (skillOf[tried.theme] !== skillOf[puzzles[0].theme]) continue;
    const share = puzzles.reduce((sum, puzzle) => sum + ratings.chanceAt(puzzle), 0) / puzzles.length;
    days.set(dayOf(tried.time), { time: tried.time, share });
  }
  const every = [...days.values()];
  if (every.length <= MOST_DAYS) return every;
  return Array.from({ length: MOST_DAYS }, (_, at) => every[Math.round((at * (every.length - 1)) / (MOST_DAYS - 1))]);
}
