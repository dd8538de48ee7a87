// How the present learner's games against the computer have ended. They stay when a saved game is deleted.

import { html } from "../ui/dom.js";
import { learnerValue } from "./learners.js";

/** @import { Result } from "../practice/ladder.js" */

const stored = () => learnerValue(`rivals:${html.dataset.game}`, () => /** @type {Record<string, Result>} */ ({}));

/** Returns them all, the earliest first. */
export const results = () => Object.values(stored().read()).sort((a, b) => a.time - b.time);

/**
 * A game counts once, however often it is opened. If its end is undone and played again, the later end counts.
 * @param {string} id Of the saved game.
 * @param {Result} result
 */
export function noteResult(id, result) {
  if (stored().read()[id]?.outcome === result.outcome) return;
  stored().update((games) => Object.assign(games, { [id]: result }));
}
