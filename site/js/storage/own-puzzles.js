// The puzzles that have been made from the present learner's own slips.

import { html } from "../ui/dom.js";
import { learnerValue } from "./learners.js";

/**
 * @typedef {object} OwnPuzzles
 * @property {Record<string, number>} examined By a saved game's id: how many of its hands have been looked through.
 * @property {import("../python/protocol.js").OwnPuzzle[]} puzzles
 */

export const ownPuzzles = () =>
  learnerValue(`slips:${html.dataset.game}`, () => /** @type {OwnPuzzles} */ ({ examined: {}, puzzles: [] }));
