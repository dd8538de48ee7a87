// Which puzzle comes next: a missed one that is due, or else a fresh one, more often from a weak theme.

import { fingerprint } from "../ui/fingerprint.js";

/**
 * @typedef {import("./puzzle-bank.js").Listed} Listed
 * @typedef {Record<string, {solved: boolean, turn: number, time?: number}>} Progress By id. `turn` counts the puzzles tried.
 */

const REST = 3; // Other puzzles before a missed one comes back.
const RECENT = 8; // Tries of a theme that say how weak it is.
const STEP_UP = 3; // Puzzles solved, of a theme or of all, for each tier that opens.

const FRESH_MS = 30 * 60_000; // How long an answer that has been seen counts as remembered.
const MASTERED = 5; // Clean solutions among a theme's recent tries.

/** @param {Progress} progress */
export const latestTurn = (progress) => Object.values(progress).reduce((most, { turn }) => Math.max(most, turn), 0);

/**
 * Returns a puzzle that shows without Python in place of a fresh one of the same theme, if that is fresh too.
 * @param {Listed} chosen
 * @param {Listed[]} pool
 * @param {Progress} progress
 * @param {Map<string, number>} shown
 */
export function drawnAlready(chosen, pool, progress, shown) {
  const easiest = pool.find(({ theme, isEasiest }) => isEasiest && theme === chosen.theme);
  const areFresh = easiest && [chosen, easiest].every(({ id }) => !(id in progress) && !shown.has(id));
  return areFresh ? easiest : chosen;
}

/**
 * @param {Listed[]} pool Not empty.
 * @param {Progress} progress
 * @param {Map<string, number>} shown The turn at which each was last shown on this visit, the oldest first.
 * @param {() => number} [random]
 * @returns {Listed}
 */
export function nextPuzzle(pool, progress, shown, random = Math.random) {
  const now = latestTurn(progress);
  // One that was skipped rests too.
  const open = pool.filter(({ id }) => now - (shown.get(id) ?? -REST) >= REST);
  if (!open.length) {
    const longestAgoFirst = [...shown.keys()].flatMap((name) => pool.find(({ id }) => id === name) ?? []);
    return longestAgoFirst[0];
  }
  const tried = open.filter(({ id }) => id in progress).sort((a, b) => progress[a.id].turn - progress[b.id].turn);
  const due = tried.find(({ id }) => !progress[id].solved && now - progress[id].turn >= REST);
  const fresh = open.filter(({ id }) => !(id in progress));
  if (due || !fresh.length) return due ?? tried[0];

  /** @param {Listed[]} puzzles Those of them in the tiers that have opened, or else in the lowest that they have. */
  const withinReach = (puzzles, among = pool) => {
    const solved = among.filter(({ id }) => progress[id]?.solved).length;
    const reach = Math.max(1 + Math.floor(solved / STEP_UP), Math.min(...puzzles.map(({ tier }) => tier)));
    return puzzles.filter(({ tier }) => tier <= reach);
  };
  /** @param {string} theme */
  const ofTheme = (theme, among = pool) => among.filter((puzzle) => puzzle.theme === theme);

  const reachable = withinReach(fresh);
  const tickets = [...new Set(reachable.map(({ theme }) => theme))].flatMap((theme) => {
    const tries = ofTheme(theme).flatMap(({ id }) => progress[id] ?? []);
    const recent = tries.sort((a, b) => b.turn - a.turn).slice(0, RECENT);
    // A miss that has since been put right no longer counts.
    return Array(1 + 2 * recent.filter(({ solved }) => !solved).length).fill(theme);
  });
  const theme = tickets[Math.floor(random() * tickets.length)];
  const choices = withinReach(ofTheme(theme, reachable), ofTheme(theme));
  return choices[Math.floor(random() * choices.length)];
}

/**
 * Whether a puzzle's result stands, whatever is done with it now: it has only just been solved, missed or shown.
 * @param {string} id
 * @param {Progress} progress
 */
export function isSettled(id, progress) {
  const { turn = 0, time = 0 } = progress[id] ?? {};
  return latestTurn(progress) - turn < REST && Math.abs(Date.now() - time) < FRESH_MS;
}

/**
 * Returns the puzzles whose lessons are all finished, and any that wait to be tried again. A newcomer gets the
 * earliest.
 * @param {Listed[]} pool Not empty.
 * @param {boolean[]} finished By lesson.
 * @param {Progress} progress
 */
export function taught(pool, finished, progress) {
  const known = pool.filter(({ lessons }) => lessons.every((at) => finished[at]));
  const earliest = Math.min(...pool.map(({ lessons }) => Math.max(-1, ...lessons)));
  const open = known.length ? known : pool.filter(({ lessons }) => Math.max(-1, ...lessons) === earliest);
  return [...new Set([...open, ...pool.filter(({ id }) => progress[id]?.solved === false)])];
}

/**
 * Returns how well a theme is known, from 0 to 1, by the latest tries.
 * @param {Listed[]} puzzles Of one theme.
 * @param {Progress} progress
 */
export function mastery(puzzles, progress) {
  const tries = puzzles.flatMap(({ id }) => progress[id] ?? []).sort((a, b) => b.turn - a.turn);
  const net = tries.slice(0, RECENT).reduce((sum, { solved }) => sum + (solved ? 1 : -1), 0);
  return Math.max(0, Math.min(1, net / Math.min(MASTERED, puzzles.length)));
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
