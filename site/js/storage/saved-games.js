// The present learner's games. Each is a stored value of its own, so that tabs do not write over one another.

import { html, randomInt } from "../ui/dom.js";
import { learnerValue, ownName } from "./learners.js";
import { requestPersistence } from "./persistence.js";
import { names, remove } from "./store.js";

const START = `game:${html.dataset.game}:`;

/** @import { SaveSummary, SavedWithRecord, Screen } from "../python/protocol.js" */
/**
 * @typedef {object} SavedGame
 * @property {SavedWithRecord} saved
 * @property {string[]} players
 * @property {SaveSummary} [glance] What the lobby shows of it. Older saves have none.
 * @property {boolean} over
 * @property {number} time
 * @property {number} stamp
 */

/** @param {string} id */
function storedGame(id) {
  return learnerValue(START + id, () => /** @type {SavedGame | null} */ (null));
}

/** Returns the saved games, the latest first. */
export function savedGames() {
  const ids = names(ownName(START)).map((name) => name.slice(ownName(START).length));
  const games = ids.flatMap((id) => {
    const game = storedGame(id).read();
    return game ? [{ id, ...game }] : [];
  });
  return games.sort((one, other) => other.time - one.time);
}

/** @param {string} id */
export function forget(id) {
  remove(ownName(START + id));
}

/** Where this tab keeps the game that it is playing. */
export class SaveSlot {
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
    const stored = this.id ? storedGame(this.id).read() : null;
    const untouched = !this.#text && stored?.saved.record === record;
    this.#text = text;
    if (untouched) return; // Merely opening a game must not look like a change to another tab.
    // If another tab has moved on in this game, both go on as games of their own.
    if (!stored || stored.stamp !== this.stamp) this.id = randomInt().toString(36);
    this.stamp = randomInt();
    requestPersistence();
    storedGame(this.id).write({ saved: JSON.parse(text), players, glance, over, time: Date.now(), stamp: this.stamp });
  }
}
