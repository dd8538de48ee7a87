// Which puzzle comes next. Of every five, up to two are due again, one is of her weakest skill, one may be from a game
// of hers, and one is new. All are as near as can be to what she gets right three times in four.

import { fingerprint } from "../ui/fingerprint.js";
import { A_DAY, dayOf, triedToday } from "./days.js";
import { Ratings } from "./rating.js";
import { returns } from "./spacing.js";

/** @import { Listed } from "../pages/puzzle-bank.js" */
/** @import { Try } from "./days.js" */
/** @typedef {"again" | "weakest" | "own" | "new"} Reason */
/**
 * @typedef {object} Situation
 * @property {Listed[]} bank All that may be given. Not empty.
 * @property {Record<string, string>} skillOf By theme.
 * @property {boolean[]} finished By lesson.
 * @property {Try[]} tries The earliest first.
 * @property {Listed[]} own Made from her games.
 * @property {string[]} shown The ids that this visit has shown, the earliest first.
 * @property {number} now
 */

/** @type {Reason[][]} For each place among five, what to look for first. Her games take a while to look through. */
const PLAN = [["again", "new"], ["weakest"], ["own", "again"], ["own", "weakest"], ["own", "new"]];
const [HARDEST, EASIEST] = [0.3, -0.6]; // A puzzle will do if it is within these of the difficulty that suits her.
const TOO_HARD = 2.5; // Times as bad as too easy.
const FORGOTTEN = 4; // Days, after which a puzzle may be given again rather than one that is too hard.
// On the scale of difficulty: how much further from her level an untried puzzle may be, and still be preferred.
const [SEEN_LATELY, SEEN_LONG_AGO, LUCK] = [1, 0.3, 0.25];

/**
 * Returns the puzzles whose lessons are all finished; or if there are none, those of the earliest lesson.
 * @param {Listed[]} bank Not empty.
 * @param {boolean[]} finished By lesson.
 */
export function taught(bank, finished) {
  const known = bank.filter(({ lessons }) => lessons.every((at) => finished[at]));
  const earliest = Math.min(...bank.map(({ lessons }) => Math.max(-1, ...lessons)));
  return known.length ? known : bank.filter(({ lessons }) => Math.max(-1, ...lessons) === earliest);
}

/**
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => number} cost
 * @returns {T | undefined}
 */
function least(things, cost) {
  const costs = things.map(cost);
  return things[costs.indexOf(Math.min(...costs))];
}

/**
 * @param {Situation} situation
 * @param {() => number} [random]
 * @returns {{puzzle: Listed, reason?: Reason}}
 */
export function nextPuzzle({ bank, skillOf, finished, tries, own, shown, now }, random = Math.random) {
  const ratings = new Ratings(skillOf, tries);
  const today = triedToday(tries, now);
  const lastTried = new Map(tries.flatMap(({ id, theme, time }) => [id, theme].map((name) => [name, time])));
  const unshown = (/** @type {Listed[]} */ puzzles) => puzzles.filter(({ id }) => !shown.includes(id));
  const known = taught(bank, finished);
  const open = unshown(known);

  /** @param {Listed} puzzle */
  const staleness = ({ id }) => {
    const time = lastTried.get(id);
    if (time === undefined) return 0;
    return dayOf(now) - dayOf(time) < FORGOTTEN ? SEEN_LATELY : SEEN_LONG_AGO;
  };
  /** @param {Listed[]} puzzles */
  const nearest = (puzzles, hardest = Number.POSITIVE_INFINITY) =>
    least(puzzles, (puzzle) => {
      const over = puzzle.difficulty - Math.min(hardest, ratings.suitable(puzzle.theme));
      return Math.max(-over, TOO_HARD * over) + staleness(puzzle) + LUCK * random();
    });
  const stretch = (/** @type {Listed} */ { theme, difficulty }) => difficulty - ratings.suitable(theme);
  const inReach = open.filter((puzzle) => stretch(puzzle) <= HARDEST && staleness(puzzle) < SEEN_LATELY);
  const suitable = inReach.filter((puzzle) => stretch(puzzle) >= EASIEST);
  /** @param {Listed[]} puzzles Returns one from the theme that she has gone longest without. */
  const longestUnseen = (puzzles) => {
    const theme = least(puzzles, ({ theme }) => lastTried.get(theme) ?? -1)?.theme;
    return nearest(puzzles.filter((puzzle) => puzzle.theme === theme));
  };

  /** @type {Record<Reason, () => Listed | undefined>} */
  const find = {
    again: () => {
      const skipped = bank.filter(({ id }) => shown.includes(id) && !lastTried.has(id)).map(({ theme }) => theme);
      for (const { missed, missesInARow } of returns(tries).filter(({ due }) => due <= dayOf(now))) {
        const alike = bank.filter(({ theme, id }) => theme === missed.theme && id !== missed.id);
        const puzzle = alike.length ? nearest(unshown(taught(alike, finished)), missed.difficulty) : undefined;
        // One that she has missed again, and is not ready for, waits until she has grown. Or she would miss it every day.
        const isInReach = puzzle && (stretch(puzzle) <= HARDEST || missesInARow < 2);
        if (isInReach && !skipped.includes(missed.theme)) return puzzle;
      }
    },
    weakest: () => {
      const weakest = least(suitable, ({ theme }) => ratings.of(skillOf[theme]));
      return longestUnseen(suitable.filter(({ theme }) => weakest && skillOf[theme] === skillOf[weakest.theme]));
    },
    own: () => {
      const ofThisFive = today.slice(today.length - (today.length % A_DAY));
      const hasHadOne = ofThisFive.some(({ id }) => own.some((puzzle) => puzzle.id === id));
      return hasHadOne ? undefined : unshown(own).find(({ id }) => !lastTried.has(id));
    },
    new: () => nearest(inReach.filter(({ theme }) => !lastTried.has(theme))),
  };
  for (const reason of PLAN[today.length % A_DAY]) {
    const puzzle = find[reason]();
    if (puzzle) return { puzzle, reason };
  }
  const longestAgo = () => /** @type {Listed} */ (least(known, ({ id }) => shown.lastIndexOf(id)));
  return { puzzle: longestUnseen(suitable) ?? nearest(open) ?? longestAgo() };
}

/**
 * Returns a puzzle that shows without Python in place of the one chosen, if she has yet to try its theme.
 * @param {Listed} chosen
 * @param {Situation} situation
 */
export function drawnAlready(chosen, { bank, tries, shown }) {
  const easiest = bank.find(({ theme, isEasiest }) => isEasiest && theme === chosen.theme);
  const isFresh = easiest && !shown.includes(easiest.id) && !tries.some(({ theme }) => theme === chosen.theme);
  return isFresh && !chosen.own ? easiest : chosen;
}

/**
 * Returns the same puzzle for everyone whose calendar shows that day. One that is added changes few days.
 * @param {Listed[]} pool Not empty.
 * @param {Date} day
 */
export function puzzleOfTheDay(pool, day) {
  const date = `${day.getFullYear()}-${day.getMonth() + 1}-${day.getDate()}`;
  const lot = (/** @type {Listed} */ { id }) => Number.parseInt(fingerprint(fingerprint(date + id) + date), 36);
  return pool.reduce((best, puzzle) => (lot(puzzle) < lot(best) ? puzzle : best));
}
