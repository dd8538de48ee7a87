// The present learner's games. Each has a shelf of its own, so that tabs do not write over one another.

import { chance, html } from "../ui/dom.js";
import { askToKeep } from "./lasting.js";
import { ownName, ownShelf } from "./learners.js";
import { names, remove } from "./store.js";

const START = `game:${html.dataset.game}:`;

/** @import { Glance, SavedWithRecord, Screen } from "../python/protocol.js" */
/**
 * @typedef {object} SavedGame
 * @property {SavedWithRecord} saved
 * @property {string[]} players
 * @property {Glance} [glance] The first release stored none.
 * @property {boolean} over
 * @property {number} time
 * @property {number} stamp
 */

/** @param {string} id */
function shelf(id) {
  return ownShelf(START + id, () => /** @type {SavedGame | null} */ (null));
}

/** The latest first. */
export function savedGames() {
  const ids = names(ownName(START)).map((name) => name.slice(ownName(START).length));
  const games = ids.flatMap((id) => {
    const game = shelf(id).read();
    return game ? [{ id, ...game }] : [];
  });
  return games.sort((one, other) => other.time - one.time);
}

/** @param {string} id */
export function forget(id) {
  remove(ownName(START + id));
}

/** Where this tab keeps the game that it is playing. */
export class Slot {
  #text = ""; // What was last kept.

  /**
   * @param {string} [id]
   * @param {number} [stamp] Of the save that this tab began from.
   */
  constructor(id = "", stamp = 0) {
    this.id = id;
    this.stamp = stamp;
  }

  /**
   * @param {Screen} screen
   * @param {string} record
   */
  keep({ saved, players, glance, over }, record) {
    const text = JSON.stringify({ record, ...saved, cursor: null, seconds: saved.minutes ? saved.seconds : 0 });
    if (text === this.#text) return;
    const stored = this.id ? shelf(this.id).read() : null;
    const untouched = !this.#text && stored?.saved.record === record;
    this.#text = text;
    if (untouched) return; // Merely opening a game must not look like a change to another tab.
    // If another tab has moved on in this game, both go on as games of their own.
    if (!stored || stored.stamp !== this.stamp) this.id = chance().toString(36);
    this.stamp = chance();
    askToKeep();
    shelf(this.id).write({ saved: JSON.parse(text), players, glance, over, time: Date.now(), stamp: this.stamp });
  }
}
