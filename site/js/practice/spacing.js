// When a theme in which she has missed a puzzle comes back. FSRS sets the gaps, and each right answer lengthens them.

import { createEmptyCard, fsrs, Rating } from "ts-fsrs";
import { dayOf } from "./days.js";

/** @import { Try } from "./days.js" */
/** @typedef {{missed: Try, missesInARow: number, due: number}} Return `missed` is the latest, and `due` a day. */

const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

/**
 * Returns each theme that has had a miss, the one that is due soonest first.
 * @param {Try[]} tries The earliest first.
 * @returns {Return[]}
 */
export function returns(tries) {
  /** @type {Map<string, Return & {card: import("ts-fsrs").Card}>} */
  const themes = new Map();
  for (const tried of tries) {
    const before = themes.get(tried.theme);
    const day = dayOf(tried.time);
    // A right answer shows that she has remembered only once the gap has passed, and a day's misses count as one.
    const counts = tried.right ? before && before.due <= day : !before || dayOf(before.missed.time) < day;
    if (!counts) continue;
    const grade = tried.right ? Rating.Good : Rating.Again;
    const { card } = scheduler.next(before?.card ?? createEmptyCard(tried.time), tried.time, grade);
    const missed = tried.right && before ? before.missed : tried;
    const missesInARow = tried.right ? 0 : (before?.missesInARow ?? 0) + 1;
    themes.set(tried.theme, { card, missed, missesInARow, due: day + card.scheduled_days });
  }
  return [...themes.values()].sort((a, b) => a.due - b.due);
}
