// Every puzzle that the present learner has tried in a game. Her ratings, and what is due, are worked out from these.

import { learnerValue } from "./learners.js";
import { requestPersistence } from "./persistence.js";

/** @import { Try } from "../practice/days.js" */
/** @typedef {[time: number, id: string, difficulty: number, right: number]} Stored */
/** @typedef {Record<string, {solved: boolean, turn: number, time?: number}>} Earlier */

/** @param {string} game */
const stored = (game) => learnerValue(`tries:${game}`, () => /** @type {Stored[]} */ ([]));

/** @param {string} id */
const themeOf = (id) => id.slice(0, id.lastIndexOf("-"));

/**
 * Returns them all, the earliest first. Earlier releases kept one outcome for each puzzle, which is her starting point.
 * @param {string} game
 * @param {{id: string, difficulty: number}[]} [bank] Without it, those earlier tries have no difficulty.
 * @returns {Try[]}
 */
export function triesIn(game, bank) {
  const earlier = Object.entries(learnerValue(`puzzles-${game}`, () => /** @type {Earlier} */ ({})).read())
    .sort(([, a], [, b]) => a.turn - b.turn)
    .flatMap(([id, { solved, time }]) => {
      const difficulty = bank ? bank.find((puzzle) => puzzle.id === id)?.difficulty : 0;
      return difficulty === undefined ? [] : [/** @type {Stored} */ ([Number(time) || 0, id, difficulty, +solved])];
    });
  return [...earlier, ...stored(game).read()]
    .map(([time, id, difficulty, right]) => ({ time, id, theme: themeOf(id), difficulty, right: Boolean(right) }))
    .sort((a, b) => a.time - b.time);
}

/**
 * @param {string} game
 * @param {{id: string, difficulty: number}} puzzle
 * @param {boolean} right
 */
export function noteTry(game, { id, difficulty }, right) {
  requestPersistence();
  stored(game).update((tries) => tries.push([Date.now(), id, difficulty, Number(right)]));
}
